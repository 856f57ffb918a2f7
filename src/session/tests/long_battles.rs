use super::*;

fn assert_same(opened: &Session, session: &Session) {
    assert_eq!(opened.battle().snapshot(), session.battle().snapshot());
    assert_eq!(
        (&opened.turns, &opened.pending, &opened.undo, &opened.stats),
        (&session.turns, &session.pending, &session.undo, &session.stats)
    );
}

#[test]
fn a_save_grows_by_its_commands_and_by_no_position() {
    let corridor = scenario(&["."; 40], "turn_limit: 99", &["Scout 0,0", "Guard 0,39"]);
    let mut session = Session::new(corridor, vec![Player::Human; 2], 1);
    for y in 1..=5 {
        session.apply(Command::Order(UnitId(0), Order::Move(vec![Face::new(0, y)]))).unwrap();
    }
    assert_eq!((session.undo.len(), session.to_text().matches("rolls:").count()), (5, 2));
    assert_same(&Session::from_text(&session.to_text()).unwrap(), &session);
    (0..4).for_each(|_| drop(session.apply(Command::EndTurn).unwrap()));
    assert_eq!(session.to_text().matches("rolls:").count(), 1);
}

#[test]
fn steps_added_to_a_save_bring_it_up_to_date_and_a_torn_one_is_left_out() {
    let start = play("ford", 0, |_| {});
    let (mut text, mut bookmark, mut count) = (start.to_text(), start.bookmark(), 0);
    let session = play("ford", 150, |session| {
        count += 1;
        while count % 6 == 1 && session.undo() {}
        if count % 3 == 0 {
            text += &session.steps_since(&bookmark).unwrap();
            bookmark = session.bookmark();
        }
    });
    assert!(text.contains("//+ Undo;"));
    for end in ["", "/", "//", "//+ 3 Move 4,"] {
        assert_same(&Session::from_text(&format!("{text}{end}")).unwrap(), &session);
    }
    assert_same(&Session::from_text(text.trim_end()).unwrap(), &session);
    assert_eq!(Replay::from_text(&text).unwrap().verify().mismatch, None);
    let fault = Session::from_text(&(text + "//+ 99 Attack 98;")).err().unwrap();
    assert_eq!(fault.to_string(), "it is damaged (the rules refuse the step \"99 Attack 98\")");
}
