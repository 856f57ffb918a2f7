//! What bosses say.

use crate::model::Class;

pub struct Voice {
    pub greetings: [&'static str; 2],
    /// When the squad is through the outer wall.
    pub taunts: [&'static str; 2],
    pub last_words: [&'static str; 2],
}

/// The stock bosses, by class.
pub static BOSSES: [(&str, Voice); 3] = [
    (
        "BossReeve",
        Voice {
            greetings: [
                "You have used my roads the whole way, and paid for none of them.",
                "Who lit all those fires? Do they know what firewood costs?",
            ],
            taunts: [
                "Who left that wall unmended? It will come out of his wages.",
                "That is trespass. Somebody write it down.",
            ],
            last_words: [
                "But the books balanced.",
                "Keep it, then. You will never afford to heat it.",
            ],
        },
    ),
    (
        "BossCaptain",
        Voice {
            greetings: [
                "I have a wall, a garrison and a plan. Go home now, and I shall say it was close.",
                "You marched well. I was watching. Stand to, everybody!",
            ],
            taunts: [
                "They are through. Back to the keep, and in good order, please.",
                "That is the way I would have come. Sensible.",
            ],
            last_words: ["Well fought. Somebody pay my men.", "I did ask for more mortar."],
        },
    ),
    (
        "BossWitch",
        Voice {
            greetings: [
                "You like fires, I hear. Come in, and I will show you one.",
                "I saw you in the embers a week ago. There were fewer of you.",
            ],
            taunts: [
                "Wipe your feet. That ash was somebody.",
                "Closer. Stand all together, like that.",
            ],
            last_words: ["Only banked, my dears. Not out.", "Oh. So that is what cold is."],
        },
    ),
];

static ANYBODY: Voice = Voice {
    greetings: [
        "All that way, to die on my doorstep. Come in, then.",
        "Better than you have knocked at this gate. They are under it.",
    ],
    taunts: ["You are in. Now think how you will get out.", "Who was watching that wall?"],
    last_words: [
        "It was a good wall. It should have been enough.",
        "So few of you. That is what galls.",
    ],
};

impl Voice {
    pub fn of(class: &Class) -> &'static Self {
        BOSSES.iter().find(|it| it.0 == class.id).map_or(&ANYBODY, |it| &it.1)
    }
}
