using System;

namespace Earwitness
{
    /// <summary>Debug shapes as lines.</summary>
    public static class EwOutlines
    {
        const int Sides = 24;
        const double MarkRadius = 0.1;

        public static void Trace(EwShape shape, EwVec3[] points, Action<EwVec3, EwVec3> line)
        {
            uint first = shape.FirstPoint, count = shape.PointCount;
            if (shape.Form == EwForm.Capsule) line(points[first], points[first + 1]);
            for (uint i = 0; i < count; i++)
            {
                if (shape.Form == EwForm.Fan) line(points[first + i], points[first + (i + 1) % count]);
                else if (shape.Form != EwForm.Capsule || shape.Radius > 0) Circle(points[first + i], Math.Max(shape.Radius, MarkRadius), line);
            }
        }

        static void Circle(EwVec3 centre, double radius, Action<EwVec3, EwVec3> line)
        {
            Func<int, EwVec3> rim = side =>
                new EwVec3(centre.X + radius * Math.Cos(side * 2 * Math.PI / Sides), centre.Y, centre.Z + radius * Math.Sin(side * 2 * Math.PI / Sides));
            for (int side = 0; side < Sides; side++) line(rim(side), rim(side + 1));
        }
    }
}
