#nullable enable
using System;

namespace Fracas.Unity
{
    /// <summary>Works a player's controls from the keyboard. Casts are aimed where the player last walked.</summary>
    internal sealed class KeyboardControls
    {
        private const int Digits = 9;

        // Unknown at a battle's start, since a save keeps what was held.
        private bool? wasHolding;

        internal void Reset() => wasHolding = null;

        internal void Steer(Controls controls)
        {
            bool forward = Keys.Forward, backward = Keys.Backward, left = Keys.Left, right = Keys.Right;
            bool attack = Keys.Attack, isHolding = forward || backward || left || right || attack;
            // An idle keyboard says nothing, which leaves the controls to the stand-in or to the game's own input.
            if (isHolding || (wasHolding ?? controls.HasInput))
            {
                controls.Directions(forward, backward, left, right);
                controls.Attack(attack);
            }
            wasHolding = isHolding;
            if (left != right || forward != backward) controls.Aim(Axis(right, left), Axis(forward, backward));
        }

        internal static void Cast(Controls controls, string[] abilities)
        {
            for (int index = 0; index < Math.Min(abilities.Length, Digits); index++)
            {
                if (Keys.WasDigitPressed(index + 1) && abilities[index] != "") controls.Cast(abilities[index]);
            }
        }

        private static int Axis(bool up, bool down) => (up ? 1 : 0) - (down ? 1 : 0);
    }
}
