// The part of UnityEngine that the package uses. What is public has Unity's name and signature. What is internal is for
// the driver, so the package cannot come to depend on it.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

[assembly: System.Runtime.CompilerServices.InternalsVisibleTo("Driver")]
[assembly: System.Runtime.CompilerServices.InternalsVisibleTo("UnityEditor")]
[assembly: System.Runtime.CompilerServices.InternalsVisibleTo("Unity.InputSystem")]

namespace UnityEngine
{
    public class Object
    {
        internal bool IsDestroyed;

        public string name { get; set; }

        // What has been destroyed equals null.
        public static bool operator ==(Object x, Object y) => ReferenceEquals(Living(x), Living(y));
        public static bool operator !=(Object x, Object y) => !(x == y);
        public override bool Equals(object other) => ReferenceEquals(this, other);
        public override int GetHashCode() => base.GetHashCode();

        static object Living(Object one) => ReferenceEquals(one, null) || one.IsDestroyed ? null : one;
    }

    public class ScriptableObject : Object
    {
        public static T CreateInstance<T>() where T : ScriptableObject => Activator.CreateInstance<T>();
    }

    public sealed class GameObject : Object
    {
        internal readonly List<Component> Components = new List<Component>();
        internal int Layer = 0;

        internal GameObject(string name, Vector2 place)
        {
            this.name = name;
            transform = new Transform { gameObject = this, position = new Vector3(place.x, place.y, 0) };
        }

        public Transform transform { get; }

        public T AddComponent<T>() where T : Component => (T)Add(typeof(T));

        Component Add(Type type)
        {
            foreach (RequireComponent required in type.GetCustomAttributes<RequireComponent>())
            {
                foreach (Type other in required.Types)
                {
                    if (!Components.Exists(other.IsInstanceOfType)) Add(other);
                }
            }
            var component = (Component)Activator.CreateInstance(type);
            component.gameObject = this;
            component.name = name;
            Components.Add(component);
            Player.Add(component);
            return component;
        }
    }

    public class Component : Object
    {
        public GameObject gameObject { get; internal set; }
        public Transform transform => gameObject.transform;

        public T GetComponent<T>()
        {
            T component;
            TryGetComponent(out component);
            return component;
        }

        /// <summary>An object here has no children.</summary>
        public void GetComponentsInChildren<T>(List<T> results)
        {
            results.Clear();
            results.AddRange(gameObject.Components.OfType<T>());
        }

        public bool TryGetComponent<T>(out T component)
        {
            if (IsDestroyed) throw new InvalidOperationException($"{name} has been destroyed");
            foreach (object each in gameObject.Components)
            {
                if (!(each is T)) continue;
                component = (T)each;
                return true;
            }
            component = default(T);
            return false;
        }
    }

    public class Transform : Component
    {
        public Vector3 position { get; set; }
        public Vector3 lossyScale { get; internal set; } = new Vector3(1, 1, 1);
    }

    public class Renderer : Component
    {
        public bool enabled { get; set; } = true;
    }

    public class Behaviour : Component
    {
        public bool enabled { get; set; } = true;
    }

    public class MonoBehaviour : Behaviour { }

    public class Time
    {
        public static double timeAsDouble { get; internal set; }
        public static double fixedTimeAsDouble { get; internal set; }
        public static float fixedDeltaTime { get; set; }
        public static float timeScale { get; set; }
    }

    public class Debug
    {
        internal static readonly List<string> Messages = new List<string>(), Warnings = new List<string>();

        public static void Log(object message, Object context) => Messages.Add(message.ToString());

        public static void LogWarning(object message, Object context) => Warnings.Add(message.ToString());
    }

    /// <summary>Unity's loop: in each frame, the fixed steps that are due, then input, then Update.</summary>
    internal static class Player
    {
        static readonly List<Component> waking = new List<Component>();
        static readonly List<Action> fixedUpdates = new List<Action>(), updates = new List<Action>();

        public static void NewScene()
        {
            waking.Clear();
            fixedUpdates.Clear();
            updates.Clear();
            Physics2D.Clear();
            Devices.Clear();
            Debug.Messages.Clear();
            Debug.Warnings.Clear();
            Time.timeAsDouble = Time.fixedTimeAsDouble = 0;
            Time.fixedDeltaTime = 0.02f;
            Time.timeScale = 1;
        }

        public static void Add(Component component)
        {
            if (component is MonoBehaviour) waking.Add(component);
            else Physics2D.Add(component);
        }

        public static void Destroy(GameObject target)
        {
            foreach (Component component in target.Components) Send(component, "OnDestroy");
            foreach (Component component in target.Components) component.IsDestroyed = true;
            foreach (List<Action> calls in new[] { fixedUpdates, updates }) calls.RemoveAll(call => ((Component)call.Target).IsDestroyed);
        }

        /// <summary>Calls a message such as Reset, if the script has it.</summary>
        public static void Send(Object script, string message) => Find(script, message)?.Invoke();

        public static void Frame(double seconds)
        {
            if (waking.Count > 0) Wake();
            double now = Time.timeAsDouble + seconds * Time.timeScale;
            while (Time.fixedTimeAsDouble + Time.fixedDeltaTime <= now)
            {
                Time.timeAsDouble = Time.fixedTimeAsDouble += Time.fixedDeltaTime;
                foreach (Action update in fixedUpdates.ToArray()) update();
                Physics2D.Step();
            }
            Time.timeAsDouble = now;
            Physics2D.Interpolate((float)((now - Time.fixedTimeAsDouble) / Time.fixedDeltaTime));
            Devices.Update();
            foreach (Action update in updates) update();
        }

        static void Wake()
        {
            Physics2D.Build();
            foreach (Component script in waking)
            {
                Send(script, "Awake");
                Send(script, "OnEnable");
                if (Find(script, "FixedUpdate") != null) fixedUpdates.Add(Find(script, "FixedUpdate"));
                if (Find(script, "Update") != null) updates.Add(Find(script, "Update"));
            }
            foreach (Component script in waking) Send(script, "Start");
            waking.Clear();
        }

        static Action Find(Object script, string message) => (Action)script.GetType()
            .GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic)?.CreateDelegate(typeof(Action), script);
    }
}

namespace UnityEngine.Events
{
    public delegate void UnityAction();

    public delegate void UnityAction<T0>(T0 arg0);

    [Serializable]
    public class UnityEvent
    {
        UnityAction calls;

        public void AddListener(UnityAction call) => calls += call;

        public void Invoke() => calls?.Invoke();
    }

    [Serializable]
    public class UnityEvent<T0>
    {
        UnityAction<T0> calls;

        public void AddListener(UnityAction<T0> call) => calls += call;

        public void Invoke(T0 arg0) => calls?.Invoke(arg0);
    }
}
