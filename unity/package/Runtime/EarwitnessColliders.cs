using System;
using UnityEngine;

namespace Earwitness
{
    /// <summary>Colliders as parts of a level.</summary>
    public static class EarwitnessColliders
    {
        /// <summary>Adds a collider, unless it is a trigger, an actor's, ignored, or on a rigidbody that is no door.</summary>
        public static void Add(this EwLevel level, Collider collider)
        {
            var surface = collider.GetComponentInParent<EarwitnessSurface>();
            var door = collider.GetComponentInParent<EarwitnessDoor>();
            bool moves = collider.GetComponentInParent<EarwitnessActor>() != null || (collider.GetComponentInParent<Rigidbody>() != null && door == null);
            if (!collider.enabled || collider.isTrigger || moves || (surface != null && surface.isIgnored)) return;
            EwTriangles shape = InWorld(collider);
            if (shape == null) return;
            var part = new EwPart { Material = surface != null ? Ew.Id(surface.material) : 0, Door = door != null ? door.Id : 0 };
            level.AddPart(collider.name, shape.Points, shape.Indices, part);
        }

        static EwTriangles InWorld(Collider collider)
        {
            Transform transform = collider.transform;
            EwVec3 scale = transform.lossyScale.ToEw();
            if (collider is BoxCollider box)
                return EwTriangles.Box(box.size.ToEw()).Moved(point => transform.TransformPoint(box.center + point.ToUnity()).ToEw());
            if (collider is SphereCollider sphere)
                return Placed(EwTriangles.Sphere(sphere.radius, scale), transform, sphere.center);
            if (collider is CapsuleCollider capsule)
                return Placed(EwTriangles.Capsule(capsule.radius, capsule.height, capsule.direction, scale), transform, capsule.center);
            if (collider is MeshCollider mesh && mesh.sharedMesh != null) return InWorld(mesh.sharedMesh, transform);
            if (collider is TerrainCollider terrain && terrain.terrainData != null) return InWorld(terrain.terrainData, transform);
            return null;
        }

        static EwTriangles InWorld(Mesh mesh, Transform transform)
        {
            if (!mesh.isReadable)
                throw new InvalidOperationException($"Earwitness cannot read the mesh of {transform.name}: turn on Read/Write in its import settings");
            return new EwTriangles(Array.ConvertAll(mesh.vertices, point => transform.TransformPoint(point).ToEw()), mesh.triangles);
        }

        // A terrain is neither turned nor scaled by its transform.
        static EwTriangles InWorld(TerrainData data, Transform transform)
        {
            float[,] heights = data.GetHeights(0, 0, data.heightmapResolution, data.heightmapResolution);
            return EwTriangles.Terrain(heights, data.size.ToEw()).Moved(point => (transform.position + point.ToUnity()).ToEw());
        }

        static EwTriangles Placed(EwTriangles scaled, Transform transform, Vector3 centre) =>
            scaled.Moved(point => (transform.TransformPoint(centre) + transform.rotation * point.ToUnity()).ToEw());
    }
}
