#nullable enable
using System;
using System.Collections.Generic;

namespace UnityEngine
{
    // Stand-ins, with only as much of Unity's shape and behaviour as the package needs. They are not Unity.
    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);
    }

    public struct Color
    {
        public float r, g, b;

        public Color(float r, float g, float b) => (this.r, this.g, this.b) = (r, g, b);
    }

    public static class Time
    {
        public static float deltaTime { get; internal set; }

        public static float unscaledDeltaTime { get; internal set; }
    }

    public static class Debug
    {
        internal static readonly List<object> Logged = new();

        public static void Log(object message) => Logged.Add(message);

        public static void LogWarning(object message, Object context) => Logged.Add(message);

        public static void LogException(Exception exception, Object context) => Logged.Add(exception);
    }

    public static class Resources
    {
        internal static readonly Dictionary<string, Object> Stored = new();

        public static T Load<T>(string path) where T : Object => (T)Stored[path];
    }

    public sealed class SerializeField : Attribute { }

    public sealed class HideInInspector : Attribute { }

    public sealed class DisallowMultipleComponent : Attribute { }

    public sealed class AddComponentMenu : Attribute
    {
        public AddComponentMenu(string menuName) { }
    }

    public sealed class TooltipAttribute : Attribute
    {
        public TooltipAttribute(string tooltip) { }
    }

    public sealed class HeaderAttribute : Attribute
    {
        public HeaderAttribute(string header) { }
    }

    public sealed class RangeAttribute : Attribute
    {
        public RangeAttribute(float min, float max) { }
    }
}
