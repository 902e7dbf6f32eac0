// Fracas: a deterministic combat simulation. This file is generated from the library's source.
//
// Results    A call gives FRACAS_STATUS_OK, or a code and words in fracas_last_error(). No panic leaves the library.
// Handles    One that is null, freed or of another type is an error. Any thread may use a handle, one at a time.
// Text       is UTF-8 and ends with a 0. `options` is a JSON object, or null. An unknown key is an error.
// Bytes      that come back are lent until the thread's next call that gives any. Never free them.
// Records    may grow at their end, so a call takes their `size`: give sizeof. What the library lacks is 0.
// Arrays     take their `capacity`, and give the `count` that there is. If that is more, the status is SHORT_BUFFER.
// Truths     are 0 for false, and anything else for true.

#ifndef FRACAS_H
#define FRACAS_H

#include <stddef.h>
#include <stdint.h>

// In the place of a unit, a team, a player or a time that there is not.
#define FRACAS_NONE 4294967295

// A unit's flag: it is a pickup or a prop. A thin client does not know.
#define FRACAS_UNIT_MINOR 1

// A unit's flag: it flies. A thin client does not know.
#define FRACAS_UNIT_FLYING 2

// A unit's flag: it is casting.
#define FRACAS_UNIT_CASTING 4

// An event's flag: a critical hit.
#define FRACAS_EVENT_CRITICAL 1

// An event's flag: it is predicted, and will be confirmed or retracted.
#define FRACAS_EVENT_PREDICTED 2

// An event's flag: it takes the place of a retracted one much like it, whose sound has been played.
#define FRACAS_EVENT_REPLACEMENT 4

// A list of events: those that no earlier frame has had.
#define FRACAS_EVENTS_NEW 0

// A list of events: predicted ones that this frame has made certain.
#define FRACAS_EVENTS_CONFIRMED 1

// A list of events: predicted ones that did not happen.
#define FRACAS_EVENTS_RETRACTED 2

// Rises when a release adds a function, a field or a variant. Nothing is ever taken away or changed.
#define FRACAS_ABI_VERSION 1

// How a call went.
enum FracasStatus
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // It did what it says.
    FRACAS_STATUS_OK = 0,
    // An argument is null, out of range, not UTF-8, or names nothing.
    FRACAS_STATUS_BAD_ARGUMENT = 1,
    // A handle is null, has been freed, or is of another type.
    FRACAS_STATUS_BAD_HANDLE = 2,
    // The handle is in use: by another thread, or by the call that this callback runs in.
    FRACAS_STATUS_BUSY = 3,
    // The array is too short. The count says how long it must be.
    FRACAS_STATUS_SHORT_BUFFER = 4,
    // Content does not load.
    FRACAS_STATUS_BAD_CONTENT = 5,
    // A save or a replay cannot be read, is of other content, or does not play as it was recorded.
    FRACAS_STATUS_BAD_DATA = 6,
    // This sort of battle or server, or this build of the library, cannot do that.
    FRACAS_STATUS_UNSUPPORTED = 7,
    // The game's own code has failed. The tick was finished without the rest of that code.
    FRACAS_STATUS_CALLBACK_FAILED = 8,
    // A server cannot listen or be reached, or has refused.
    FRACAS_STATUS_NETWORK = 9,
    // A fault of Fracas. Free the handle, and please report the message.
    FRACAS_STATUS_PANIC = 10,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum FracasStatus FracasStatus;
#else
typedef int32_t FracasStatus;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How a session's message must travel.
enum FracasDelivery
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Nothing is left to send.
    FRACAS_DELIVERY_NOTHING = 0,
    // It may be lost, repeated or overtaken.
    FRACAS_DELIVERY_DATAGRAM = 1,
    // It must arrive once, after the reliable ones before it.
    FRACAS_DELIVERY_RELIABLE = 2,
    // Close the line, once its reliable messages have arrived.
    FRACAS_DELIVERY_CLOSE = 3,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum FracasDelivery FracasDelivery;
#else
typedef uint32_t FracasDelivery;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How a battle stands.
enum FracasOutcome
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // It goes on.
    FRACAS_OUTCOME_ONGOING = 0,
    // One team is left.
    FRACAS_OUTCOME_WIN = 1,
    // No team is left.
    FRACAS_OUTCOME_DRAW = 2,
    // Its time is up.
    FRACAS_OUTCOME_TIMEOUT = 3,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum FracasOutcome FracasOutcome;
#else
typedef uint32_t FracasOutcome;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// Where a battle's ticks come from.
enum FracasLink
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // It is played here.
    FRACAS_LINK_LOCAL = 0,
    // A replay.
    FRACAS_LINK_REPLAY = 1,
    // A server that has not answered yet.
    FRACAS_LINK_CONNECTING = 2,
    // A match that has not begun.
    FRACAS_LINK_WAITING = 3,
    // A match that is on.
    FRACAS_LINK_PLAYING = 4,
    // A match that has been shown to its end.
    FRACAS_LINK_ENDED = 5,
    // A line that has broken or fallen silent.
    FRACAS_LINK_LOST = 6,
    // A server that did not let it in, or put it out.
    FRACAS_LINK_REFUSED = 7,
    // A match that it has left.
    FRACAS_LINK_LEFT = 8,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum FracasLink FracasLink;
#else
typedef uint32_t FracasLink;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What happened, and which fields of an event tell of it beside `unit`. A later release may add kinds.
enum FracasEventKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // One that this header does not know.
    FRACAS_EVENT_KIND_OTHER = 0,
    // A unit enters.
    FRACAS_EVENT_KIND_SPAWNED = 1,
    // A summon has entered. `other` is its owner.
    FRACAS_EVENT_KIND_SUMMONED = 2,
    // An attack on `other` starts.
    FRACAS_EVENT_KIND_ATTACK = 3,
    // An attack's shot leaves for `other`.
    FRACAS_EVENT_KIND_FIRED = 4,
    // `other` dodges a hit.
    FRACAS_EVENT_KIND_DODGED = 5,
    // `other` loses `amount`. `name` is the damage type.
    FRACAS_EVENT_KIND_HIT = 6,
    // `other` gains `amount` of health.
    FRACAS_EVENT_KIND_HEALED = 7,
    // `other` loses its last `amount` of health without damage.
    FRACAS_EVENT_KIND_SLAIN = 8,
    // A trigger saves it, with `amount` of health.
    FRACAS_EVENT_KIND_REVIVED = 9,
    // It dies. `other` is the killer.
    FRACAS_EVENT_KIND_DIED = 10,
    // It begins to cast the ability `name` at `other`, for `amount` of mana.
    FRACAS_EVENT_KIND_CAST_STARTED = 11,
    // The ability `name` takes effect on `other`, for `amount` of mana.
    FRACAS_EVENT_KIND_CAST = 12,
    // Its cast of `name` is broken.
    FRACAS_EVENT_KIND_CAST_BROKEN = 13,
    // `other` blocks its cast of `name`.
    FRACAS_EVENT_KIND_CAST_BLOCKED = 14,
    // The cooldown of `name` changes.
    FRACAS_EVENT_KIND_RECHARGED = 15,
    // `other` gets the effect `name`, and has `amount` stacks.
    FRACAS_EVENT_KIND_EFFECT_APPLIED = 16,
    // `other` resists the effect `name`.
    FRACAS_EVENT_KIND_EFFECT_RESISTED = 17,
    // Its effect `name` ends.
    FRACAS_EVENT_KIND_EFFECT_ENDED = 18,
    // A trigger of `cause` runs, on `amount`.
    FRACAS_EVENT_KIND_TRIGGERED = 19,
    // `other` gets a shield of `amount`.
    FRACAS_EVENT_KIND_SHIELDED = 20,
    // A shield's time is up, with `amount` left.
    FRACAS_EVENT_KIND_SHIELD_ENDED = 21,
    // The mana of `other` changes by `amount`.
    FRACAS_EVENT_KIND_MANA_CHANGED = 22,
    // Its counter `name` is now `amount`.
    FRACAS_EVENT_KIND_COUNTER_CHANGED = 23,
    // Its health changes by `amount`, following its maximum.
    FRACAS_EVENT_KIND_RESCALED = 24,
    // An action's projectile leaves.
    FRACAS_EVENT_KIND_LAUNCHED = 25,
    // It puts a zone of radius `amount` at `x`, `y`.
    FRACAS_EVENT_KIND_ZONE_PLACED = 26,
    // `other` is pushed, dashes or blinks toward `x`, `y`.
    FRACAS_EVENT_KIND_DISPLACED = 27,
    // It now fights for the team `name`.
    FRACAS_EVENT_KIND_TEAM_CHANGED = 28,
    // The signal `name`, with `amount`, about `other` at `x`, `y`.
    FRACAS_EVENT_KIND_SIGNAL = 29,
    // Wave number `amount` of the team `name` enters.
    FRACAS_EVENT_KIND_WAVE = 30,
    // It leaves the field without a death.
    FRACAS_EVENT_KIND_REMOVED = 31,
    // It gets the item or talent `name`.
    FRACAS_EVENT_KIND_GIVEN = 32,
    // It loses the item or talent `name`.
    FRACAS_EVENT_KIND_TAKEN = 33,
    // An offer waits for player number `amount`.
    FRACAS_EVENT_KIND_OFFERED = 34,
    // Its player chooses `name`.
    FRACAS_EVENT_KIND_CHOSEN = 35,
    // The battle is paused.
    FRACAS_EVENT_KIND_PAUSED = 36,
    // The battle goes on.
    FRACAS_EVENT_KIND_RESUMED = 37,
    // A command could not apply. `name` says why, in words for people.
    FRACAS_EVENT_KIND_REJECTED = 38,
    // Arithmetic failed or a limit cut in. `name` says which and where, in words for people.
    FRACAS_EVENT_KIND_FAULT = 39,
    // The battle is over. `name` is the winner, if there is one.
    FRACAS_EVENT_KIND_ENDED = 40,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum FracasEventKind FracasEventKind;
#else
typedef uint32_t FracasEventKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// A battle that is played here, a replay, or a seat in a network match. All three are advanced and drawn alike.
typedef struct FracasBattle FracasBattle;

// What a battle file describes. It never changes, so threads may share it. A battle does not need it to stay.
typedef struct FracasContent FracasContent;

// The battle, as a callback sees it. It holds only on the callback's thread, until that returns. Amounts, places,
// times and chances are in millionths: 1.5 is 1500000. A verb does nothing to a unit that is dead or unknown, and the
// place for its result may be null.
typedef struct FracasContext FracasContext;

// Gathers files, overrides and the game's own code, and loads any number of contents with them.
typedef struct FracasLoader FracasLoader;

// The authority of network matches.
typedef struct FracasServer FracasServer;

// A battle's state in memory. It never changes.
typedef struct FracasSnapshot FracasSnapshot;

// Bytes that the library lends until this thread's next call that gives any. A 0 follows them, so text is a C string.
typedef struct {
    // The first.
    const uint8_t *data;
    // How many, without the 0.
    size_t length;
} FracasBytes;

// A unit as the game's own code sees it. Amounts and places are in millionths.
typedef struct {
    // Its health.
    int64_t health;
    // All its shields together.
    int64_t shield;
    // Its mana.
    int64_t mana;
    // Where its centre is.
    int64_t x;
    // Where its centre is.
    int64_t y;
    // The radius of its body.
    int64_t radius;
    // An index among the content's teams.
    uint32_t team;
    // 1 if it has not died; otherwise 0.
    uint32_t is_alive;
} FracasUnitState;

// The circumstances in which the game's own code runs. Amounts, places and times are in millionths.
typedef struct {
    // The tick that is being played.
    uint64_t tick;
    // Battle time in seconds.
    int64_t time;
    // The armor that halves damage.
    int64_t armor_k;
    // `event.amount` in a trigger, and 0 elsewhere.
    int64_t event_amount;
    // The place that `to` gave, or where the target is.
    int64_t x;
    // The place that `to` gave, or where the target is.
    int64_t y;
    // `self`. In a command, this and the three that follow are the unit that it names, or none.
    uint32_t own;
    // The unit that `to` gave.
    uint32_t target;
    // `source`.
    uint32_t source;
    // Whom damage, healing and effects come from.
    uint32_t dealer;
} FracasCall;

// The game's own code. It must return, and not jump or throw. To give the same battle everywhere, it reads nothing
// that changes but the context, and keeps what it must in `fracas_context_remember`.
typedef void (*FracasCallback)(void *user, FracasContext *context, const FracasCall *call);

// A battle as of its last frame.
typedef struct {
    // The ticks played, which is also the tick that is played next.
    uint64_t tick;
    // The ticks that no rollback can change.
    uint64_t confirmed_tick;
    // Where a replay ends; otherwise 0.
    uint64_t last_tick;
    // What it was started with. A thin client has 0.
    uint64_t seed;
    // Battle time in seconds, which stands still in a pause. A thin client counts paused ticks too.
    double time;
    // From 0 at the previous tick to 1 at the last. Places are already mixed by it.
    float alpha;
    // How it stands.
    FracasOutcome outcome;
    // The winner's index among the content's teams, or none.
    uint32_t winner;
    // 1 if the next tick is frozen, by a pause or because an offer waits; otherwise 0.
    uint32_t is_paused;
    // Where its ticks come from.
    FracasLink link;
    // Its seat in a match, or none.
    uint32_t player;
    // How many events the last frame brought.
    uint32_t event_count;
    // How many notices wait to be taken.
    uint32_t notice_count;
} FracasState;

// A living unit, for drawing.
typedef struct {
    // It is never reused in a battle.
    uint32_t id;
    // An index among the content's kinds.
    uint32_t kind;
    // An index among the content's teams.
    uint32_t team;
    // Whom it obeys, or none.
    uint32_t player;
    // Its target, or none.
    uint32_t target;
    // The sum of its flags.
    uint32_t flags;
    // Where to draw it, between two ticks.
    float x;
    // Where to draw it, between two ticks.
    float y;
    // The radius of its body.
    float radius;
    // Its health.
    float health;
    // The most health that it can have.
    float max_health;
    // All its shields together.
    float shield;
    // Its mana.
    float mana;
    // The most mana that it can have.
    float max_mana;
} FracasUnit;

// A projectile in flight, or a zone on the ground.
typedef struct {
    // A projectile's is never reused in a battle. A zone has 0.
    uint64_t id;
    // The unit that it comes from.
    uint32_t source;
    // A label: the name of the ability, effect or item behind it, or "attack".
    uint32_t cause;
    // Where to draw it.
    float x;
    // Where to draw it.
    float y;
    // Its radius.
    float radius;
    // Always 0.
    uint32_t reserved;
} FracasMarker;

// Something that happened, as a view needs it. Its details have every field, with exact numbers.
typedef struct {
    // The tick in which it happened.
    uint64_t tick;
    // It names a predicted event again when that is confirmed or retracted. Outside a simulating client it is 0.
    uint64_t id;
    // What happened.
    FracasEventKind kind;
    // The sum of its flags.
    uint32_t flags;
    // Who acts, or whom it is about; or none.
    uint32_t unit;
    // The target, killer or owner; or none.
    uint32_t other;
    // A label, as its kind says. Label 0 is empty.
    uint32_t name;
    // A label: the name of the ability, effect or item behind it, or a word such as "attack".
    uint32_t cause;
    // As its kind says.
    float amount;
    // The place that its kind names. Otherwise that of its target, or else of `unit`, after the frame's last tick.
    // Without a unit it is 0.
    float x;
    // As `x`.
    float y;
    // Always 0.
    uint32_t reserved;
} FracasEvent;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The library's ABI version. A program can use it if this is at least that of the header which it was built with.
uint32_t fracas_abi_version(void);

// The library's release, such as "0.1.0". The text is never freed.
const char *fracas_version(void);

// Starts a battle. Options: `record` ("inputs", or "all" with the view track), `catch_up` in ticks, `longest_frame`
// in seconds, and `code_path` ("tuned", "portable" or "plain", which all give the same bits).
FracasStatus fracas_battle_new(const FracasContent *content, uint64_t seed, const char *options, FracasBattle **battle);

// Goes on from a save of this content, with the same options.
FracasStatus fracas_battle_from_save(const FracasContent *content,
                                     const uint8_t *data,
                                     size_t length,
                                     const char *options,
                                     FracasBattle **battle);

// Plays a replay of this content. It goes no further than a checksum that differs. If the replay is cut short,
// damaged or of other rules, a notice says so. Options: `catch_up`, `longest_frame`.
FracasStatus fracas_battle_from_replay(const FracasContent *content,
                                       const uint8_t *data,
                                       size_t length,
                                       const char *options,
                                       FracasBattle **battle);

// Frees a battle. A seat in a match is then held for its ticket, unless `fracas_battle_leave` came first.
FracasStatus fracas_battle_free(FracasBattle *battle);

// One frame: plays the ticks that are due after so much more real time.
FracasStatus fracas_battle_advance(FracasBattle *battle, double seconds);

// A frame of exactly one tick. After the outcome it changes nothing.
FracasStatus fracas_battle_step(FracasBattle *battle);

// Plays up to so many ticks at once, without events. It stops at the outcome, and in a pause with no command left.
FracasStatus fracas_battle_run(FracasBattle *battle, uint64_t ticks);

// Takes a replay forward or back to a tick, without events.
FracasStatus fracas_battle_seek(FracasBattle *battle, uint64_t tick);

// Sets the game speed, which is clamped to between 0.25 and 16.
FracasStatus fracas_battle_set_speed(FracasBattle *battle, double speed);

// While the clock is held, as for a menu, a frame plays no tick. The battle knows nothing of it.
FracasStatus fracas_battle_set_held(FracasBattle *battle, int32_t is_held);

// A player's four keys. Controls are buffered: what is held stays in force, and a tap between two ticks counts once.
// Until any is touched, the player's stand-in plays. In a match they are the own seat's, whichever player is named.
FracasStatus fracas_battle_directions(FracasBattle *battle,
                                      uint32_t player,
                                      int32_t forward,
                                      int32_t backward,
                                      int32_t left,
                                      int32_t right);

// A player's stick, which is cut to a length of 1.
FracasStatus fracas_battle_stick(FracasBattle *battle, uint32_t player, float x, float y);

// The direction of a player's casts from now on. (0, 0) is no aim.
FracasStatus fracas_battle_aim(FracasBattle *battle, uint32_t player, float x, float y);

// Whether a player's attack is down.
FracasStatus fracas_battle_attack(FracasBattle *battle, uint32_t player, int32_t is_down);

// One press of an ability.
FracasStatus fracas_battle_cast(FracasBattle *battle, uint32_t player, const char *ability);

// Whether a player's input is in force in a local battle, as 1 or 0. What was held in a save stays held until the
// controls are touched, so if this is 1 after loading, tell them how the keys are.
FracasStatus fracas_battle_has_input(FracasBattle *battle, uint32_t player, int32_t *has_input);

// Queues a command, or in a match asks for it. It is a JSON object with the keys of a command in a battle file, such
// as {"do": "choose", "player": 0, "talent": "flint"}. Without a `tick` it is for the next. Within a tick a lower
// `issuer` goes first. One that cannot apply gives the event REJECTED.
FracasStatus fracas_battle_command(FracasBattle *battle, const char *json);

// 64 bits that stand for the whole state.
FracasStatus fracas_battle_checksum(FracasBattle *battle, uint64_t *checksum);

// Copies the battle as it is now, with its queued commands.
FracasStatus fracas_battle_snapshot(FracasBattle *battle, FracasSnapshot **snapshot);

// Goes back to a snapshot of the same content. A recording starts again from there.
FracasStatus fracas_battle_restore(FracasBattle *battle, const FracasSnapshot *snapshot);

// Frees a snapshot.
FracasStatus fracas_snapshot_free(FracasSnapshot *snapshot);

// The battle as a save, which goes on on any machine. With its content it needs no other file.
FracasStatus fracas_battle_save(FracasBattle *battle, int32_t with_content, FracasBytes *save);

// The replay of all that a battle with the option `record` has played. The recording goes on.
FracasStatus fracas_battle_replay(FracasBattle *battle, FracasBytes *replay);

// Says that the callback has failed, as when it has caught an exception. The call that played the tick then gives
// CALLBACK_FAILED with these words.
FracasStatus fracas_context_fail(FracasContext *context, const char *message);

// In a command's check: rejects the command.
FracasStatus fracas_context_refuse(FracasContext *context, const char *reason);

// An argument of the type number, whose formula is evaluated now. One that was left out is 0.
FracasStatus fracas_context_number(FracasContext *context, const char *key, int64_t *value);

// An argument that is text or a name. One that was left out is empty.
FracasStatus fracas_context_text(FracasContext *context, const char *key, FracasBytes *value);

// An argument of the type flag, as 1 or 0.
FracasStatus fracas_context_flag(FracasContext *context, const char *key, int32_t *value);

// A unit, living or dead.
FracasStatus fracas_context_unit(FracasContext *context, uint32_t unit, FracasUnitState *state, size_t size);

// A unit's stat.
FracasStatus fracas_context_stat(FracasContext *context, uint32_t unit, const char *stat, int64_t *value);

// A unit's counter.
FracasStatus fracas_context_counter(FracasContext *context, uint32_t unit, const char *counter, int64_t *value);

// A unit's stacks or copies of an effect.
FracasStatus fracas_context_stacks(FracasContext *context, uint32_t unit, const char *effect, uint32_t *stacks);

// Whether a unit is in a control state, such as "stun", as 1 or 0.
FracasStatus fracas_context_has_control(FracasContext *context, uint32_t unit, const char *control, int32_t *value);

// Fills an array with the ids of the living units whose edge is within a distance of a place, in battle order.
FracasStatus fracas_context_units_within(FracasContext *context,
                                         int64_t x,
                                         int64_t y,
                                         int64_t distance,
                                         uint32_t *units,
                                         size_t capacity,
                                         size_t *count);

// What was last remembered under a key, for a unit or with FRACAS_NONE for the battle. At first it is 0.
FracasStatus fracas_context_recall(FracasContext *context, uint32_t unit, const char *key, int64_t *value);

// Keeps a number in the battle's state, which snapshots and checksums cover.
FracasStatus fracas_context_remember(FracasContext *context, uint32_t unit, const char *key, int64_t value);

// Any number between two, both included, from the battle's generator.
FracasStatus fracas_context_random(FracasContext *context, int64_t low, int64_t high, int64_t *value);

// A whole number from 0 to below `count`.
FracasStatus fracas_context_random_below(FracasContext *context, uint32_t count, uint32_t *value);

// 1 with this chance, and otherwise 0.
FracasStatus fracas_context_chance(FracasContext *context, int64_t chance, int32_t *value);

// As the verb `damage`, with a type such as "physical". Gives the shield and health that it removed.
FracasStatus fracas_context_deal_damage(FracasContext *context,
                                        uint32_t target,
                                        int64_t amount,
                                        const char *damage_type,
                                        int64_t *removed);

// As the verb `heal`. Gives the health that the unit gained.
FracasStatus fracas_context_heal(FracasContext *context, uint32_t target, int64_t amount, int64_t *gained);

// As the verb `mana`. Gives by how much it changed.
FracasStatus fracas_context_add_mana(FracasContext *context, uint32_t target, int64_t amount, int64_t *change);

// As the verb `shield`. With a negative duration it has none.
FracasStatus fracas_context_add_shield(FracasContext *context, uint32_t target, int64_t amount, int64_t duration);

// As the verb `kill`.
FracasStatus fracas_context_kill(FracasContext *context, uint32_t target);

// As the verb `set`.
FracasStatus fracas_context_set_counter(FracasContext *context, uint32_t target, const char *counter, int64_t value);

// As the verb `apply`. With a negative duration it has the effect's own.
FracasStatus fracas_context_apply_effect(FracasContext *context,
                                         uint32_t target,
                                         const char *effect,
                                         uint32_t stacks,
                                         int64_t duration);

// Removes all copies of an effect, and gives their number.
FracasStatus fracas_context_dispel(FracasContext *context, uint32_t target, const char *effect, uint32_t *copies);

// Moves a unit to a place, over other bodies: at a speed, or with a negative one in one tick.
FracasStatus fracas_context_displace(FracasContext *context, uint32_t target, int64_t x, int64_t y, int64_t speed);

// As the verb `cast`, by the dealer. Through it, code can use any verb that data can.
FracasStatus fracas_context_cast(FracasContext *context, const char *ability, uint32_t target);

// Sends a projectile from the dealer toward a place and on, which runs the ability on the first enemy that it hits.
FracasStatus fracas_context_spawn_projectile(FracasContext *context,
                                             int64_t x,
                                             int64_t y,
                                             int64_t speed,
                                             const char *ability);

// As the verb `summon`, for one unit. With a negative duration it stays.
FracasStatus fracas_context_summon(FracasContext *context, const char *kind, int64_t x, int64_t y, int64_t duration);

// Why this thread's last failed call failed. It is never null, and holds until another call fails on this thread.
const char *fracas_last_error(void);

// If that call was loading content: its mistakes, as a JSON array of objects with `severity`, `message`, `hint`,
// `file`, `line`, `column`, `text`, which shows it all, and `missing_file`, the path of one that is not there.
// Otherwise the array is empty.
FracasStatus fracas_last_diagnostics(FracasBytes *json);

// Makes a loader that changes nothing, and reads files from the disk.
FracasStatus fracas_loader_new(FracasLoader **loader);

// Frees a loader. What it has loaded stays.
FracasStatus fracas_loader_free(FracasLoader *loader);

// Supplies a file from memory, under a path such as "rosters/units.toml". From then on it reads nothing from the disk.
FracasStatus fracas_loader_add_file(FracasLoader *loader, const char *path, const uint8_t *data, size_t length);

// Overrides a value, as `--set` does: "units.troll.armor=30". A mistake in it is reported by the load.
FracasStatus fracas_loader_set(FracasLoader *loader, const char *assignment);

// Lets content write `{ custom = NAME, args = { ... } }`. `arguments` is null, or a JSON object with each argument's
// type: number (which may be a formula), flag, text, effect, ability, counter, kind, damage_type or stat. A `?` after
// the type lets it be left out. `user` must outlive all content, battles and servers that come from this loader.
FracasStatus fracas_loader_add_action(FracasLoader *loader,
                                      const char *name,
                                      const char *arguments,
                                      FracasCallback run,
                                      void *user);

// The same for the command `{ do = "custom", custom = NAME }`. `check` may be null. It runs first, can only read, and
// may call `fracas_context_refuse`.
FracasStatus fracas_loader_add_command(FracasLoader *loader,
                                       const char *name,
                                       const char *arguments,
                                       FracasCallback check,
                                       FracasCallback run,
                                       void *user);

// Takes any name of the game's own code on trust, as an editor's importer must. What it then loads can be described
// and bundled, but not played.
FracasStatus fracas_loader_trust_custom(FracasLoader *loader);

// Loads TOML or JSON, which can include the files that were added.
FracasStatus fracas_loader_load_text(FracasLoader *loader, const char *source, FracasContent **content);

// Loads a file and all that it includes.
FracasStatus fracas_loader_load_file(FracasLoader *loader, const char *path, FracasContent **content);

// Loads the content that a bundle, a save or a replay carries.
FracasStatus fracas_loader_load_stored(FracasLoader *loader,
                                       const uint8_t *data,
                                       size_t length,
                                       FracasContent **content);

// Downloads the content that the server of a join code shares, and waits for it. Options: `websocket`, `patience`.
FracasStatus fracas_loader_fetch(FracasLoader *loader, const char *code, const char *options, FracasContent **content);

// Frees content. Its battles go on.
FracasStatus fracas_content_free(FracasContent *content);

// A JSON object: `tick_rate`, `arena_size` as [x, y], `obstacles` as in a file, the names of `teams` and `kinds`, which
// records point into, `players`, the paths of its `files`, and as hexadecimal text its `seed` and `fingerprint`.
FracasStatus fracas_content_describe(const FracasContent *content, FracasBytes *json);

// What is legal but surely unintended, in the form of `fracas_last_diagnostics`.
FracasStatus fracas_content_warnings(const FracasContent *content, FracasBytes *json);

// All its files and overrides in one piece, for `fracas_loader_load_stored`.
FracasStatus fracas_content_to_bundle(const FracasContent *content, FracasBytes *bundle);

// Makes a server over the game's own transport. `key` is 16 bytes from the system's randomness. Options: `seats`,
// `start_with`, `wait`, `max_matches`, `max_spectators`, `seed`, `timeout`, `hold`, `time_to_choose`, `may_pause`,
// `late_join`, and `allow`: the names of the custom commands that players may give about their own units.
// A name there that the content's loader did not have is an error.
FracasStatus fracas_server_new(const FracasContent *content,
                               const char *options,
                               const uint8_t *key,
                               FracasServer **server);

// Starts a server on QUIC, on a thread of its own, where callbacks then run too. More options: `listen` (IP:PORT; at
// first a free port on loopback), `advertise`, `websocket`, `share` (true at first), and `replays`, a folder.
FracasStatus fracas_server_listen(const FracasContent *content, const char *options, FracasServer **server);

// Ends its matches and frees it. One that listens waits up to two seconds for its players to hear of that.
FracasStatus fracas_server_free(FracasServer *server);

// The join code of a server that listens.
FracasStatus fracas_server_code(FracasServer *server, FracasBytes *code);

// As `fracas_battle_take_notices`, each with its `match`. "recorded" has a replay's `path`, and "failed"
// tells of a callback or a replay that has.
FracasStatus fracas_server_take_notices(FracasServer *server, FracasBytes *json);

// Gives any command as the authority, in the JSON of `fracas_battle_command` without `tick` and `issuer`. It is for
// the next tick of the match whose number is under `match`, or else of each that is being played. Before one has begun
// this is UNSUPPORTED, and after its end it does nothing.
FracasStatus fracas_server_command(FracasServer *server, const char *json);

// Takes one whole message. `peer` is any number that stands for one line, and is not used for another.
FracasStatus fracas_server_receive(FracasServer *server, uint64_t peer, const uint8_t *data, size_t length);

// A peer's line is gone.
FracasStatus fracas_server_disconnect(FracasServer *server, uint64_t peer);

// Plays the ticks that are due after so much more real time.
FracasStatus fracas_server_advance(FracasServer *server, double seconds);

// The next message to send, and to whom. Call it after each advance, until it gives NOTHING.
FracasStatus fracas_server_transmit(FracasServer *server,
                                    uint64_t *peer,
                                    FracasDelivery *delivery,
                                    FracasBytes *message);

// Takes a seat on the server of a join code. It never waits: frames do the dialling, and dial again when the line
// breaks. A frame that fails with NETWORK is final. Options: `player`, `spectator`, `room`, `match`, `ticket`,
// `prediction` (0 is lockstep), `input_delay`, `thin`, `websocket`, `patience`.
FracasStatus fracas_battle_join(const FracasContent *content,
                                const char *code,
                                const char *options,
                                FracasBattle **battle);

// The same over the game's own transport, so without the last two options. Give it each message that comes, advance
// it, and send what it transmits.
FracasStatus fracas_battle_connect(const FracasContent *content, const char *options, FracasBattle **battle);

// A JSON object: `match`, `player`, `players`, `ticket`, `confirmed_tick`, `confirmed_checksum` as hexadecimal text,
// `round_trip` and `input_delay` in seconds, `rollbacks`, `ticks_replayed`, `corrections`, `desyncs`, `late_inputs`,
// `bytes_sent` and `bytes_received`.
FracasStatus fracas_battle_describe_match(FracasBattle *battle, FracasBytes *json);

// Gives up the seat.
FracasStatus fracas_battle_leave(FracasBattle *battle);

// Takes one whole message of the server, for the next frame.
FracasStatus fracas_battle_receive(FracasBattle *battle, const uint8_t *data, size_t length);

// The next message to send. Call it after each frame, until it gives NOTHING.
FracasStatus fracas_battle_transmit(FracasBattle *battle, FracasDelivery *delivery, FracasBytes *message);

// The game's transport has lost its line.
FracasStatus fracas_battle_line_broke(FracasBattle *battle);

// The game's transport has a new line: asks for the seat again.
FracasStatus fracas_battle_reconnect(FracasBattle *battle);

// How the battle stands.
FracasStatus fracas_battle_state(FracasBattle *battle, FracasState *state, size_t size);

// Fills an array with all living units, in an order that may change between frames.
FracasStatus fracas_battle_units(FracasBattle *battle, FracasUnit *units, size_t capacity, size_t size, size_t *count);

// Fills an array with all projectiles in flight.
FracasStatus fracas_battle_projectiles(FracasBattle *battle,
                                       FracasMarker *projectiles,
                                       size_t capacity,
                                       size_t size,
                                       size_t *count);

// Fills an array with all zones.
FracasStatus fracas_battle_zones(FracasBattle *battle,
                                 FracasMarker *zones,
                                 size_t capacity,
                                 size_t size,
                                 size_t *count);

// Fills an array with the last frame's events, in order. `list` is FRACAS_EVENTS_NEW, or for a predicting client also
// FRACAS_EVENTS_CONFIRMED or FRACAS_EVENTS_RETRACTED.
FracasStatus fracas_battle_events(FracasBattle *battle,
                                  uint32_t list,
                                  FracasEvent *events,
                                  size_t capacity,
                                  size_t size,
                                  size_t *count);

// The text of a label. It keeps its number as long as the battle lives, so one call for each is enough.
FracasStatus fracas_battle_label(FracasBattle *battle, uint32_t label, FracasBytes *name);

// Every field of the event at an index of such a list, as a JSON object like those of `fracas run --log-json`,
// but without `time`.
FracasStatus fracas_battle_describe_event(FracasBattle *battle, uint32_t list, size_t index, FracasBytes *json);

// All about a unit, living or dead, as a JSON object: `id`, `name`, `kind`, `team`, `player`, `alive`, `position`,
// `health`, `shield`, `mana`, `damage_dealt`, `damage_taken`, `kills`, `stats`, `counters`, `effects`, `abilities`,
// `items` and `talents`.
FracasStatus fracas_battle_describe_unit(FracasBattle *battle, uint32_t unit, FracasBytes *json);

// The id of the unit with this name, living or dead, or FRACAS_NONE.
FracasStatus fracas_battle_find_unit(FracasBattle *battle, const char *name, uint32_t *unit);

// A unit's stat, built in or declared.
FracasStatus fracas_battle_stat(FracasBattle *battle, uint32_t unit, const char *stat, double *value);

// A unit's counter.
FracasStatus fracas_battle_counter(FracasBattle *battle, uint32_t unit, const char *counter, double *value);

// A unit's stacks or copies of an effect.
FracasStatus fracas_battle_stacks(FracasBattle *battle, uint32_t unit, const char *effect, uint32_t *stacks);

// The casts of an ability that a unit has ready, and the seconds until the next. Either place may be null.
FracasStatus fracas_battle_ability(FracasBattle *battle,
                                   uint32_t unit,
                                   const char *ability,
                                   uint32_t *charges,
                                   double *cooldown_left);

// The items or talents among which a player must choose, as a JSON array of names. It is empty if no offer waits.
// The player FRACAS_NONE is the own seat in a match, and otherwise player 0.
FracasStatus fracas_battle_offer(FracasBattle *battle, uint32_t player, FracasBytes *json);

// Takes the news of a match or a replay: a JSON array of objects with `event`, `message` for people, and the fields of
// `fracas join --json`. After "resynced", build the view anew.
FracasStatus fracas_battle_take_notices(FracasBattle *battle, FracasBytes *json);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* FRACAS_H */
