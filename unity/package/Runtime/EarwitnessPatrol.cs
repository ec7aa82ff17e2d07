using UnityEngine;

namespace Earwitness
{
    /// <summary>A round through this object's children, in order. An actor names it by its object's name.</summary>
    [AddComponentMenu("Earwitness/Earwitness Patrol")]
    public sealed class EarwitnessPatrol : MonoBehaviour
    {
        [Tooltip("Seconds to stand at each stop.")]
        public float wait;

        [Tooltip("Whether it turns back at the last stop, or goes on to the first.")]
        public bool turnsBack;

        internal void AddTo(EwLevel level)
        {
            var stops = new EwStop[transform.childCount];
            for (int i = 0; i < stops.Length; i++) stops[i] = new EwStop { At = transform.GetChild(i).position.ToEw(), WaitSeconds = wait };
            level.AddPatrol(name, stops, turnsBack);
        }
    }
}
