crate::keywords! {
    /// The ladder of alertness, calmest first.
    pub enum Alert {
        /// Nothing is wrong.
        #[default]
        Free = "free",
        /// Worth a look.
        Disturbed = "disturbed",
        /// Worth a walk.
        LightAlert = "light_alert",
        /// Somebody is there.
        Alert = "alert",
        /// Somebody is there and means harm.
        UberAlert = "uber_alert",
        /// Under threat now.
        Danger = "danger",
    }
}

impl Alert {
    /// The level below, or `Free` if there is none.
    pub const fn calmer(self) -> Self {
        Self::ALL[(self as usize).saturating_sub(1)]
    }
}
