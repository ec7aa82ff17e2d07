//! The choices that an NPC tells of, for barks, animations and explanations.

use earwitness_core::keywords;

keywords! {
    /// Something that an NPC has decided. Each comes with a point, and some with a door.
    pub enum Decision {
        /// It begins to open a door.
        #[default]
        OpenDoor = "open_door",
        /// It begins to shut a door behind it.
        ShutDoor = "shut_door",
        /// It has come to a locked door for which it has no key.
        LockedOut = "locked_out",
        /// It waits for an ally to go through a doorway first.
        GiveWay = "give_way",
        /// It walks up to a target that is standing still, rather than running.
        Challenge = "challenge",
        /// It leaves a target that is out of reach, for whoever has hurt it.
        TurnOnAttacker = "turn_on_attacker",
        /// It takes a target in view over the one that it had.
        SwitchTarget = "switch_target",
        /// It breaks off for fresher evidence.
        Divert = "divert",
        /// It is one of the nearest in its squad, and goes.
        Answer = "answer",
        /// Enough nearer mates are going, so it stays.
        HoldBack = "hold_back",
        /// Its leash keeps it from going any farther.
        KeepPost = "keep_post",
        /// Its mates have searched and found nothing, so it gives the belief up.
        StandDown = "stand_down",
        /// It begins to open a hiding place.
        CheckHidingPlace = "check_hiding_place",
        /// It tells a guard what it believes.
        TellGuard = "tell_guard",
        /// It holds back its cry, since one has just been heard.
        KeepQuiet = "keep_quiet",
    }
}
