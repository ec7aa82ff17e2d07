using UnityEngine;

namespace Earwitness
{
    /// <summary>The world's coordinates are Unity's, in metres.</summary>
    public static class EarwitnessVectors
    {
        public static EwVec3 ToEw(this Vector3 vector) => new EwVec3(vector.x, vector.y, vector.z);
        public static Vector3 ToUnity(this EwVec3 vector) => new Vector3((float)vector.X, (float)vector.Y, (float)vector.Z);
    }
}
