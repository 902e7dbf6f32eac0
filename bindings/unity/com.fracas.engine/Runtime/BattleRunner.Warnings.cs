#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Fracas.Unity
{
    // Tells the console of mistakes that would otherwise only make nothing happen.
    public sealed partial class BattleRunner
    {
        // Why the controls of a player whose unit has died are rejected, which is nobody's mistake.
        private const string NoUnitObeys = "no unit obeys player";

        private readonly HashSet<string> warnedOf = new();

        private void CheckPrefabs(ContentInfo info)
        {
            foreach (var entry in prefabs)
            {
                if (info.Kinds.Contains(entry.kind)) continue;
                Warn($"Prefabs has the kind \"{entry.kind}\", but the kinds are {string.Join(", ", info.Kinds)}");
            }
        }

        // On a battle of its own, since a press would take a unit from its stand-in.
        private void CheckAbilities(Content loaded)
        {
            if (abilities.Length == 0) return;
            using var trial = new Battle(loaded, 0);
            foreach (string ability in abilities)
            {
                try
                {
                    if (ability != "") trial.Controls().Cast(ability);
                }
                catch (ArgumentException)
                {
                    Warn($"Abilities has \"{ability}\", but the content has no ability of that name");
                }
            }
        }

        // A battle without players is only watched, and leaves the field at 0.
        private void CheckPlayer(ContentInfo info)
        {
            if (info.Players.Contains(player) || (info.Players.Count == 0 && player == 0)) return;
            string players = info.Players.Count == 0 ? "none" : string.Join(", ", info.Players);
            Warn($"Player is {player}, but the content's players are {players}");
        }

        private void WarnOfFailures(Battle battle, IReadOnlyList<Notice> notices)
        {
            foreach (var happened in battle.Events)
            {
                if (!happened.IsPredicted) WarnOfFailure(happened);
            }
            foreach (var happened in battle.ConfirmedEvents) WarnOfFailure(happened);
            for (int index = 0; index < notices.Count; index++)
            {
                var notice = notices[index];
                if (notice.Kind == NoticeKind.Denied && warnedOf.Add(notice.Message)) Warn(notice.Message);
            }
        }

        private void WarnOfFailure(in BattleEvent happened)
        {
            if (happened.Kind is not (EventKind.Rejected or EventKind.Fault)) return;
            if (happened.Name.StartsWith(NoUnitObeys, StringComparison.Ordinal)) return;
            if (warnedOf.Add(happened.Name)) Warn(happened.ToString());
        }

        private void Warn(string words) => Debug.LogWarning($"Battle Runner of {name}: {words}", this);
    }
}
