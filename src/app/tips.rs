//! Tooltips for the plain buttons that several screens share.

pub fn for_button(label: &str) -> Option<&'static str> {
    Some(match label {
        "Campaign" => "Ten missions with one company. The first three teach the game.",
        "Skirmish" => "One battle: choose the map, the sides and the squads.",
        "Load" => "Open a named save, or an unfinished battle.",
        "Replays" => "Watch an earlier battle, through anyone's eyes.",
        "Map editor" => "Make a map, or change one.",
        "Back to the editor" => "End the play-test. F5 does the same.",
        "Settings" => "Scale, speed, sound, graphics and keys.",
        "Help" => "The rules in brief, and the controls.",
        "Quit" => "Close the game. Your battles are kept.",
        "Start" => "Begin the battle.",
        "Resume" => "Go back to the battle.",
        "Save as…" => "Keep a named copy of this moment.",
        "Save" => "Keep it under this name.",
        "Replace" => "The old save of this name is lost.",
        "Concede" | "Give up" => "Leave the battle as a defeat.",
        "Main menu" => "Leave this screen. An unfinished battle can be continued.",
        "End turn anyway" => "Unused moves and actions are lost.",
        "Show my side" => "Uncover the board, as your side sees it.",
        "Rematch" | "Try again" => "The same map and players, with new dice.",
        "March on" | "To the campaign" => "Go back to the company.",
        "Watch replay" => "See the battle again, with or without fog.",
        "See the board" => "Put this away. The menu button brings it back.",
        "Use the usual keys" => "Undo every change to the keys.",
        "Next page" => "Show more of the list.",
        "Delete" => "Remove it for good.",
        "Cancel" | "Keep it" => "Change nothing.",
        "Back" | "Done" | "Close" => "Return to the screen before.",
        _ => return None,
    })
}
