using System;
using System.Collections.Generic;
using System.Linq;

namespace Earwitness
{
    /// <summary>The shape of a collider, for a level.</summary>
    public sealed class EwTriangles
    {
        const int Sides = 12, RingsToAPole = 3, MostCellsAcross = 128;

        public EwVec3[] Points { get; }
        public int[] Indices { get; }

        public EwTriangles(EwVec3[] points, int[] indices) { Points = points; Indices = indices; }

        public EwTriangles Moved(Func<EwVec3, EwVec3> move) => new EwTriangles(Points.Select(move).ToArray(), Indices);

        /// <summary>A box round the origin.</summary>
        public static EwTriangles Box(EwVec3 size)
        {
            Func<int, EwVec3> corner = bits => new EwVec3(((bits & 1) - 0.5) * size.X, ((bits >> 1 & 1) - 0.5) * size.Y, ((bits >> 2) - 0.5) * size.Z);
            int[] indices = { 0, 1, 3, 0, 3, 2, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4, 2, 3, 7, 2, 7, 6, 0, 2, 6, 0, 6, 4, 1, 3, 7, 1, 7, 5 };
            return new EwTriangles(Enumerable.Range(0, 8).Select(corner).ToArray(), indices);
        }

        /// <summary>A sphere round the origin. As in Unity's physics it stays round, and takes the greatest scale.</summary>
        public static EwTriangles Sphere(double radius, EwVec3 scale) =>
            Pill(radius * Math.Max(Math.Abs(scale.X), Math.Max(Math.Abs(scale.Y), Math.Abs(scale.Z))), 0);

        /// <summary>A capsule round the origin, along x, y or z for an axis of 0, 1 or 2. It stays round too.</summary>
        public static EwTriangles Capsule(double radius, double height, int axis, EwVec3 scale)
        {
            double[] scales = { Math.Abs(scale.X), Math.Abs(scale.Y), Math.Abs(scale.Z) };
            radius *= Math.Max(scales[(axis + 1) % 3], scales[(axis + 2) % 3]);
            EwTriangles upright = Pill(radius, Math.Max(0, height * scales[axis] / 2 - radius));
            return upright.Moved(p => axis == 0 ? new EwVec3(p.Y, p.X, p.Z) : axis == 2 ? new EwVec3(p.X, p.Z, p.Y) : p);
        }

        /// <summary>Ground with a corner at the origin, from heights by [z, x] that go from 0 to 1. Of a large
        /// one it takes 129 samples each way.</summary>
        public static EwTriangles Terrain(float[,] heights, EwVec3 size)
        {
            int last = heights.GetLength(0) - 1, cells = Math.Min(last, MostCellsAcross);
            return Sheet(cells, cells, (row, column) =>
            {
                int z = row * last / cells, x = column * last / cells;
                return new EwVec3(size.X * x / last, size.Y * heights[z, x], size.Z * z / last);
            });
        }

        static EwTriangles Pill(double radius, double halfLength) => Sheet(2 * RingsToAPole + 1, Sides, (ring, side) =>
        {
            bool isUpper = ring > RingsToAPole;
            double up = (ring - RingsToAPole - (isUpper ? 1 : 0)) * Math.PI / 2 / RingsToAPole, round = side % Sides * 2 * Math.PI / Sides;
            double y = radius * Math.Sin(up) + (isUpper ? halfLength : -halfLength);
            return new EwVec3(radius * Math.Cos(up) * Math.Cos(round), y, radius * Math.Cos(up) * Math.Sin(round));
        });

        static EwTriangles Sheet(int rows, int columns, Func<int, int, EwVec3> corner)
        {
            var points = new List<EwVec3>();
            var indices = new List<int>();
            for (int row = 0; row <= rows; row++)
            {
                for (int column = 0; column <= columns; column++)
                {
                    int here = points.Count, below = here + columns + 1;
                    points.Add(corner(row, column));
                    if (row < rows && column < columns) indices.AddRange(new[] { here, below, below + 1, here, below + 1, here + 1 });
                }
            }
            return new EwTriangles(points.ToArray(), indices.ToArray());
        }
    }
}
