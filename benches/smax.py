"""SMAX at its best: both sides attack the nearest enemy, in the batch size that suits each line-up.

Observations, rewards and compiling are left out, in its favour.
"""

import os
import time
from collections.abc import Callable, Iterator
from typing import Any

os.environ["XLA_FLAGS"] = "--xla_cpu_experimental_ynn_fusion_type= --xla_cpu_enable_fast_math=true"

import jax
import jax.numpy as jnp
from jaxmarl.environments.smax.smax_env import SMAX, map_name_to_scenario

BEST_BATCH = {"3m": 1024, "5m_vs_6m": 512, "10m_vs_11m": 512, "27m_vs_30m": 32}
TICKS_PER_STEP = 8
STEPS_PER_CALL = 25
FIRST_ATTACK_ACTION = 5


def attack_nearest(env: SMAX, state: Any) -> tuple[jax.Array, jax.Array]:
    allies, positions, alive = env.num_allies, state.unit_positions, state.unit_alive
    x, y = positions[:, 0], positions[:, 1]
    squares = (x[:allies, None] - x[None, allies:]) ** 2 + (y[:allies, None] - y[None, allies:]) ** 2
    squares = jnp.where(alive[:allies, None] & alive[None, allies:], squares, 1e9)
    of_allies, of_enemies = squares.argmin(1), squares.argmin(0)
    toward = positions[jnp.concatenate([of_allies + allies, of_enemies])] - positions
    distance = jnp.sqrt((toward * toward).sum(-1))
    in_range = distance < env.unit_type_attack_ranges[state.unit_types]
    moves = jnp.where(in_range[:, None], 0.0, toward / (distance[:, None] + 1e-6))
    targets = jnp.concatenate([of_allies, allies - 1 - of_enemies]) + FIRST_ATTACK_ACTION
    return moves, jnp.where(in_range, targets, 0).astype(jnp.int32)


def batch_runner(env: SMAX, batch: int) -> Callable[[Any, jax.Array], tuple[Any, jax.Array]]:
    def lane(state: Any, key: jax.Array) -> tuple[Any, jax.Array]:
        key, reset_key = jax.random.split(key)
        fresh = env.reset(reset_key)[1]

        def step(before: Any, key: jax.Array) -> tuple[Any, jax.Array]:
            after = env.step_env_no_decode(key, before, attack_nearest(env, before))[1]
            unit_ticks = (before.unit_alive.sum() + after.unit_alive.sum()) * TICKS_PER_STEP / 2
            restarted = jax.tree.map(lambda new, old: jnp.where(after.done, new, old), fresh, after)
            return restarted, jnp.stack([after.done * 1.0, unit_ticks])

        state, counts = jax.lax.scan(step, state, jax.random.split(key, STEPS_PER_CALL))
        return state, counts.sum(0)

    def run(states: Any, key: jax.Array) -> tuple[Any, jax.Array]:
        states, counts = jax.vmap(lane)(states, jax.random.split(key, batch))
        return states, counts.sum(0)

    compiled: Callable[[Any, jax.Array], tuple[Any, jax.Array]] = jax.jit(run)
    return compiled


def samples(scenario: str) -> Iterator[tuple[float, float]]:
    """Unit-ticks a second and battles a second, measured anew each time that it is asked."""
    env, batch = SMAX(scenario=map_name_to_scenario(scenario)), BEST_BATCH[scenario]
    states = jax.jit(jax.vmap(lambda key: env.reset(key)[1]))(jax.random.split(jax.random.PRNGKey(0), batch))
    run = batch_runner(env, batch)
    for key in jax.random.split(jax.random.PRNGKey(1), 1000):
        start = time.perf_counter()
        states, counts = run(states, key)
        battles, unit_ticks = jax.device_get(counts) / (time.perf_counter() - start)
        yield float(unit_ticks), float(battles)
