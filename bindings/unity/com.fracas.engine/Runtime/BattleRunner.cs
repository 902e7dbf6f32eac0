#nullable enable
using System;
using UnityEngine;

namespace Fracas.Unity
{
    /// <summary>
    /// Plays a battle: each frame it gathers input, advances, moves a prefab for each unit, and raises the events.
    /// Disabling it ends the battle.
    /// </summary>
    [AddComponentMenu("Fracas/Battle Runner"), DisallowMultipleComponent]
    public sealed partial class BattleRunner : MonoBehaviour
    {
        [Tooltip("The battle file.")]
        public BattleAsset? content;

        [Tooltip("Whether it calls Play as it starts. Turn this off to join or host a match.")]
        public bool playOnStart = true;

        [Tooltip("Whether each battle draws a seed of its own, in place of the one below.")]
        public bool randomSeed = true;

        public ulong seed;

        [Tooltip("Whether Play records the battle's inputs, for Battle.ToReplay.")]
        public bool record;

        [Header("Input"), Tooltip("Whose controls it works. In a match they are those of the own seat."), Range(0, 255)]
        public int player;

        [Tooltip("Whether WASD or the arrows walk, Space attacks, and the digits cast.")]
        public bool readKeyboard = true;

        [Tooltip("The abilities of the keys 1 to 9.")]
        public string[] abilities = Array.Empty<string>();

        private readonly KeyboardControls keyboard = new();

        /// <summary>Before content is loaded: the place for overrides and the game's own code.</summary>
        public event Action<Loader>? Loading;

        /// <summary>Before each frame, unless it shows a replay: the place for the game's own input.</summary>
        public event Action<Controls>? GatheringInput;

        /// <summary>For each event, while the object of a unit that has just died can still be found.</summary>
        public event Action<BattleEvent>? EventRaised;

        /// <summary>For the news of a match or a replay.</summary>
        public event Action<Notice>? NoticeRaised;

        /// <summary>A match was refused or lost, or a replay differs. The runner has stopped.</summary>
        public event Action<FracasException>? Failed;

        /// <summary>The battle, for commands and details. The runner advances it and disposes of it.</summary>
        public Battle? Battle { get; private set; }

        /// <summary>The server that <see cref="Host"/> has started.</summary>
        public Server? Server { get; private set; }

        /// <summary>Starts a battle on this machine, in place of the present one.</summary>
        public void Play(BattleOptions? options = null)
        {
            using var loaded = LoadContent();
            ulong chosen = randomSeed ? BitConverter.ToUInt64(Guid.NewGuid().ToByteArray(), 0) : seed;
            CheckPlayer(loaded.Info);
            Show(new Battle(loaded, chosen, record ? Recorded(options) : options));
        }

        /// <summary>Takes a seat in a match of the same content. It does not wait.</summary>
        public void Join(string code, JoinOptions? options = null)
        {
            using var loaded = LoadContent();
            Show(Fracas.Battle.Join(loaded, code, options));
        }

        /// <summary>Starts a server, takes a seat on it, and gives the code with which others join.</summary>
        public string Host(ListenOptions? options = null, JoinOptions? seat = null)
        {
            using var loaded = LoadContent();
            // First, so that its port is free.
            Stop();
            var server = Fracas.Server.Listen(loaded, options);
            try
            {
                Show(Fracas.Battle.Join(loaded, server.LocalJoinCode, seat));
            }
            catch
            {
                server.Dispose();
                throw;
            }
            Server = server;
            return server.JoinCode;
        }

        /// <summary>Takes over any battle, such as a save or a replay, in place of the present one.</summary>
        public void Show(Battle battle)
        {
            if (battle == Battle) return;
            Stop();
            Battle = battle;
        }

        /// <summary>Ends the battle and any server, gives up the seat, and hides every object.</summary>
        public void Stop()
        {
            using (Server)
            using (var battle = Battle)
            {
                (Battle, Server) = (null, null);
                keyboard.Reset();
                warnedOf.Clear();
                if (battle is { IsDisposed: false } && IsMatch(battle)) Leave(battle);
            }
            HideAll();
        }

        /// <summary>
        /// Loads <see cref="content"/> with all that <see cref="Loading"/> adds, and warns of fields that name what it
        /// lacks.
        /// </summary>
        public Content LoadContent()
        {
            if (content == null) throw new InvalidOperationException($"The Battle Runner of {name} has no Content.");
            using var loader = new Loader();
            Loading?.Invoke(loader);
            var loaded = content.Load(loader);
            CheckPrefabs(loaded.Info);
            CheckAbilities(loaded);
            return loaded;
        }

        private static BattleOptions Recorded(BattleOptions? options) => new()
        {
            Record = options?.Record ?? Recording.Inputs,
            CodePath = options?.CodePath,
            CatchUp = options?.CatchUp,
            LongestFrame = options?.LongestFrame,
        };

        private void Start()
        {
            if (playOnStart && Battle == null) Play();
        }

        // Not OnDestroy, which a reload of scripts skips: a server's thread must not outlive the code that it calls.
        private void OnDisable() => Stop();

        // Any handler may stop or replace the battle, so each stage asks whether it is still on.
        private void Update()
        {
            if (Battle is not Battle battle) return;
            if (battle.State.Link != Link.Replay)
            {
                if (readKeyboard) keyboard.Steer(battle.Controls(player));
                GatheringInput?.Invoke(battle.Controls(player));
                // Last, since a cast takes the present aim, and the game's goes before that of the keys.
                if (readKeyboard && Battle == battle) KeyboardControls.Cast(battle.Controls(player), abilities);
            }
            if (Battle == battle) Advance(battle);
            if (Battle == battle) MoveObjects(battle);
            if (Battle == battle) RaiseEvents(battle);
            if (Battle == battle) HideWhatIsGone();
        }

        private void Advance(Battle battle)
        {
            try
            {
                battle.Advance(IsMatch(battle) ? Time.unscaledDeltaTime : Time.deltaTime);
            }
            catch (FracasException failure) when (failure.Failure == Failure.Callback)
            {
                // The tick was finished all the same.
                Debug.LogException(failure, this);
            }
            catch (FracasException failure)
            {
                Stop();
                if (Failed is null) Debug.LogException(failure, this);
                else Failed(failure);
            }
        }

        private void RaiseEvents(Battle battle)
        {
            var notices = battle.TakeNotices();
            WarnOfFailures(battle, notices);
            foreach (var happened in battle.Events)
            {
                if (Battle == battle) EventRaised?.Invoke(happened);
            }
            for (int index = 0; index < notices.Count; index++)
            {
                if (Battle == battle) NoticeRaised?.Invoke(notices[index]);
            }
        }

        private static bool IsMatch(Battle battle) => battle.State.Link is not (Link.Local or Link.Replay);

        private static void Leave(Battle battle)
        {
            try
            {
                battle.Leave();
            }
            catch (FracasException)
            {
                // The line is gone, and there is no seat to give up.
            }
        }
    }
}
