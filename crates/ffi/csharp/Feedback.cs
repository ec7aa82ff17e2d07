// Cues, previews and shapes: all that a player needs to play without sound. MIT OR Apache-2.0.

using System;
using System.Collections.Generic;

namespace Earwitness
{
    /// <summary>Words for a cue. They name nobody, so show the cue's actor too.</summary>
    public sealed class EwCaption
    {
        /// <summary>A lasting key for translation, such as "state.locked".</summary>
        public string Key { get; }

        /// <summary>English, or the sound's own caption.</summary>
        public string Text { get; }

        internal EwCaption(string key, string text) { Key = key; Text = text; }
    }

    public sealed partial class EwWorld
    {
        readonly Dictionary<uint, EwCaption> captions = new Dictionary<uint, EwCaption>();
        EwCue[] cues = Array.Empty<EwCue>();
        EwShape[] shapes = Array.Empty<EwShape>();
        EwVec3[] shapePoints = Array.Empty<EwVec3>();

        /// <summary>The cues of the last step, in an array that the next call reuses.</summary>
        public ArraySegment<EwCue> Cues(EwPresentation presentation = default(EwPresentation))
        {
            UIntPtr count;
            do EwNative.ew_world_cues(handle, ref presentation, EwSize<EwPresentation>.Bytes, cues, EwSize<EwCue>.Bytes, EwNative.Count(cues), out count).Check();
            while (EwNative.Grow(ref cues, count));
            return EwNative.First(cues, count);
        }

        /// <summary>The cue for one of the Noises, such as one that still sounds in a loaded game.</summary>
        public bool TryNoiseCue(ulong noise, out EwCue cue, EwPresentation presentation = default(EwPresentation)) =>
            EwNative.ew_world_noise_cue(handle, ref presentation, EwSize<EwPresentation>.Bytes, noise, out cue, EwSize<EwCue>.Bytes).IsFound();

        /// <summary>The words of one of this world's cues. The same words are the same object.</summary>
        public EwCaption Caption(EwCue cue)
        {
            lock (handle)
            {
                if (captions.TryGetValue(cue.Caption, out EwCaption known)) return known;
                EwNative.ew_world_caption(handle, cue.Caption, out EwBytes key, out EwBytes text).Check();
                return captions[cue.Caption] = new EwCaption(key.ToText(), text.ToText());
            }
        }

        /// <summary>Cones, beliefs and noises as shapes, which index the points. The next call reuses both arrays.</summary>
        public ArraySegment<EwShape> Draw(out EwVec3[] points, EwDrawOptions options = default(EwDrawOptions))
        {
            EwNative.ew_world_draw(handle, ref options, EwSize<EwDrawOptions>.Bytes).Check();
            UIntPtr count;
            do EwNative.ew_world_shape_points(handle, shapePoints, EwNative.Count(shapePoints), out count).Check();
            while (EwNative.Grow(ref shapePoints, count));
            points = shapePoints;
            do EwNative.ew_world_shapes(handle, shapes, EwSize<EwShape>.Bytes, EwNative.Count(shapes), out count).Check();
            while (EwNative.Grow(ref shapes, count));
            return EwNative.First(shapes, count);
        }

        /// <summary>Tries out a tick. Call it on a Clone that you keep, after giving that the commands to try.
        /// The clone becomes what the source would be after them. Then ask it HearersOf, or anything else.</summary>
        public void Preview(EwWorld source, EwSpace geometry = null)
        {
            if (geometry == null) EwNative.ew_world_preview(handle, source.handle).Check();
            else EwCallbacks.Step(handle, source.handle, geometry);
        }

        public bool TryMeterOf(ulong actor, out EwNoiseMeter meter) =>
            EwNative.ew_world_meter_of(handle, actor, out meter, EwSize<EwNoiseMeter>.Bytes).IsFound();

        public EwVisibility WouldSee(ulong watcher, ulong target, EwVec3 at) =>
            EwNative.ew_world_would_see(handle, watcher, target, at, out EwVisibility found, EwSize<EwVisibility>.Bytes).Then(found);

        public bool TryJudgeDisguise(ulong watcher, ulong target, EwVec3 at, out EwJudgement judgement) =>
            EwNative.ew_world_judge_disguise(handle, watcher, target, at, out judgement, EwSize<EwJudgement>.Bytes).IsFound();

        public bool TrySurfaceAhead(ulong actor, EwVec3 towards, out EwSurfaceWarning warning) =>
            EwNative.ew_world_surface_ahead(handle, actor, towards, out warning, EwSize<EwSurfaceWarning>.Bytes).IsFound();

        public bool WouldHit(ulong hunter, EwVec3 at, double radius) => EwNative.ew_world_would_hit(handle, hunter, at, radius, out bool wouldHit).Then(wouldHit);

        // Each of these fills as much of an array as it can, and returns how many there are in all.

        public int HearersOf(ulong actor, EwHearer[] into) =>
            (int)EwNative.ew_world_hearers_of(handle, actor, into, EwSize<EwHearer>.Bytes, EwNative.Count(into), out UIntPtr count).Then(count);

        public int WatchersOf(ulong actor, EwWatcher[] into) =>
            (int)EwNative.ew_world_watchers_of(handle, actor, into, EwSize<EwWatcher>.Bytes, EwNative.Count(into), out UIntPtr count).Then(count);

        /// <summary>How far a noise has travelled to each cell, row by row. There are none if it does not reach the floor.</summary>
        public int SoundField(ulong noise, uint floor, double[] into, out EwSoundField field)
        {
            field = default(EwSoundField);
            return EwNative.ew_world_sound_field(handle, noise, floor, out field, EwSize<EwSoundField>.Bytes, into, EwNative.Count(into), out UIntPtr count).IsFound() ? (int)count : 0;
        }
    }
}
