//! What a generated battle asks of the squad.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::kind::Kind;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
pub enum Task {
    Field,
    Beacons,
    StormFort,
    HoldFort,
    Ambush,
    Escort,
    Boss,
}

impl Kind for Task {
    fn id(self) -> &'static str {
        self.into()
    }
}

impl Task {
    pub const ALL: [Task; 7] = [
        Task::Field,
        Task::Beacons,
        Task::StormFort,
        Task::HoldFort,
        Task::Ambush,
        Task::Escort,
        Task::Boss,
    ];

    /// Its word on the command line.
    pub fn word(self) -> &'static str {
        match self {
            Task::Field => "field",
            Task::Beacons => "beacons",
            Task::StormFort => "storm-fort",
            Task::HoldFort => "hold-fort",
            Task::Ambush => "ambush",
            Task::Escort => "escort",
            Task::Boss => "boss",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Task::Field => "Open field",
            Task::Beacons => "Beacons",
            Task::StormFort => "Storm the fort",
            Task::HoldFort => "Hold the fort",
            Task::Ambush => "Ambush",
            Task::Escort => "Escort",
            Task::Boss => "Stronghold",
        }
    }

    pub fn about(self) -> &'static str {
        match self {
            Task::Field => "Meet the enemy in the open, and drive them off.",
            Task::Beacons => "Light the beacons and keep them burning.",
            Task::StormFort => "Find a way through the walls, and take the fort.",
            Task::HoldFort => "Keep the enemy out until nightfall.",
            Task::Ambush => "Foes lie in wait on both sides of the road.",
            Task::Escort => "Bring a traveller safely to the far side.",
            Task::Boss => "Break into the stronghold, and fell its master.",
        }
    }

    /// The enemy's points for every hundred of the squad's that make the task an even fight.
    /// A boss comes on top of them.
    pub fn enemy_share(self) -> u32 {
        match self {
            Task::Field | Task::Beacons | Task::StormFort | Task::Ambush => 100,
            Task::Escort => 112,
            Task::HoldFort => 140,
            Task::Boss => 55,
        }
    }
}
