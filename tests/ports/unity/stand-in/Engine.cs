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

        /// <summary>At the end of the frame.</summary>
        public static void Destroy(Object obj) => Player.Doomed.Add((GameObject)obj);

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
        public int layer => Layer;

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

        public T[] GetComponents<T>() => gameObject.Components.OfType<T>().ToArray();

        public T GetComponentInChildren<T>() => Family<T>().FirstOrDefault();

        public void GetComponentsInChildren<T>(List<T> results)
        {
            results.Clear();
            results.AddRange(Family<T>());
        }

        public T GetComponentInParent<T>()
        {
            T component;
            return TryGetComponent(out component) || transform.parent == null ? component : transform.parent.GetComponentInParent<T>();
        }

        IEnumerable<T> Family<T>() => GetComponents<T>().Concat(transform.Children.SelectMany(child => ((Component)child).Family<T>()));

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

    /// <summary>It has no rotation.</summary>
    public class Transform : Component
    {
        internal readonly List<Transform> Children = new List<Transform>();

        public Transform parent { get; private set; }
        public Vector3 localPosition { get; set; }
        public Vector3 localScale { get; set; } = new Vector3(1, 1, 1);
        public Vector3 position
        {
            get { return ReferenceEquals(parent, null) ? localPosition : parent.TransformPoint(localPosition); }
            set { localPosition = ReferenceEquals(parent, null) ? value : parent.InverseTransformPoint(value); }
        }
        public Vector3 lossyScale => ReferenceEquals(parent, null) ? localScale : Each(parent.lossyScale, localScale, (a, b) => a * b);

        public Vector3 InverseTransformPoint(Vector3 position) => Each(Each(position, this.position, (a, b) => a - b), lossyScale, (a, b) => a / b);

        public bool IsChildOf(Transform parent) => this == parent || (this.parent != null && this.parent.IsChildOf(parent));

        /// <summary>It stays where it is, and takes on the parent's scale.</summary>
        internal void MoveUnder(Transform other)
        {
            Vector3 place = position;
            parent = other;
            other.Children.Add(this);
            position = place;
        }

        Vector3 TransformPoint(Vector3 point) => Each(position, Each(point, lossyScale, (a, b) => a * b), (a, b) => a + b);

        static Vector3 Each(Vector3 a, Vector3 b, Func<float, float, float> by) => new Vector3(by(a.x, b.x), by(a.y, b.y), by(a.z, b.z));
    }

    public class Renderer : Component
    {
        public bool enabled { get; set; } = true;
    }

    public class Behaviour : Component
    {
        internal bool IsAwake;
        bool isOn = true;

        public bool enabled
        {
            get { return isOn; }
            set
            {
                if (value == isOn) return;
                isOn = value;
                if (IsAwake) Player.Send(this, value ? "OnEnable" : "OnDisable");
            }
        }
        public bool isActiveAndEnabled => isOn;
    }

    public class MonoBehaviour : Behaviour { }

    public class Time
    {
        public static double timeAsDouble { get; internal set; }
        public static double fixedTimeAsDouble { get; internal set; }
        public static float fixedDeltaTime { get; set; }
        public static float deltaTime { get; internal set; }
        public static float timeScale { get; set; }
    }

    public class Debug
    {
        internal static readonly List<string> Messages = new List<string>(), Warnings = new List<string>();

        public static void Log(object message, Object context) => Messages.Add(message.ToString());

        public static void LogWarning(object message, Object context) => Warnings.Add(message.ToString());
    }

    /// <summary>Unity's loop: in each frame, the fixed steps that are due, then input, then Update, then LateUpdate.</summary>
    internal static class Player
    {
        public static readonly List<GameObject> Doomed = new List<GameObject>();
        static readonly List<Behaviour> waking = new List<Behaviour>();
        static readonly List<Action> fixedUpdates = new List<Action>(), updates = new List<Action>(), lateUpdates = new List<Action>();

        public static void NewScene()
        {
            waking.Clear();
            fixedUpdates.Clear();
            updates.Clear();
            lateUpdates.Clear();
            Doomed.Clear();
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
            if (component is MonoBehaviour) waking.Add((Behaviour)component);
            else Physics2D.Add(component);
        }

        public static void Destroy(GameObject target)
        {
            foreach (Behaviour script in target.Components.OfType<MonoBehaviour>()) script.enabled = false;
            foreach (Component component in target.Components) Send(component, "OnDestroy");
            foreach (Component component in target.Components) component.IsDestroyed = true;
            target.IsDestroyed = true;
        }

        /// <summary>Calls a message such as Reset, if the script has it.</summary>
        public static void Send(Object script, string message) => Find(script, message)?.Invoke();

        public static void Frame(double seconds)
        {
            if (waking.Count > 0) Wake();
            Time.deltaTime = (float)seconds * Time.timeScale;
            double now = Time.timeAsDouble + seconds * Time.timeScale;
            while (Time.fixedTimeAsDouble + Time.fixedDeltaTime <= now)
            {
                Time.timeAsDouble = Time.fixedTimeAsDouble += Time.fixedDeltaTime;
                Call(fixedUpdates);
                Physics2D.Step();
            }
            Time.timeAsDouble = now;
            Physics2D.Interpolate((float)((now - Time.fixedTimeAsDouble) / Time.fixedDeltaTime));
            Devices.Update();
            Call(updates);
            Call(lateUpdates);
            Doomed.ForEach(Destroy);
            Doomed.Clear();
        }

        /// <summary>What Instantiate and AddComponent do at once. Start waits for the next frame, as this does if it is not called.</summary>
        public static void Awaken()
        {
            Physics2D.Build();
            foreach (Behaviour script in waking.Where(script => !script.IsAwake))
            {
                script.IsAwake = true;
                Send(script, "Awake");
                if (script.enabled) Send(script, "OnEnable");
                if (Find(script, "FixedUpdate") != null) fixedUpdates.Add(Find(script, "FixedUpdate"));
                if (Find(script, "Update") != null) updates.Add(Find(script, "Update"));
                if (Find(script, "LateUpdate") != null) lateUpdates.Add(Find(script, "LateUpdate"));
                Contacts.Listen(script);
            }
        }

        static void Wake()
        {
            Awaken();
            foreach (Component script in waking) Send(script, "Start");
            waking.Clear();
        }

        static void Call(List<Action> calls)
        {
            for (int index = 0; index < calls.Count; index++)
            {
                if (((Behaviour)calls[index].Target).enabled) calls[index]();
            }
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
