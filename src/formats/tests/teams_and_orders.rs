use super::*;
use crate::model::Orders;

/// The findings for a corridor with a wall across it, where Al has these orders.
fn found_in(orders: &str, triggers: &str) -> Vec<String> {
    let text = format!(
        r#"(version: 1, name: "m", terrain: [".", ".", ".", ".", ".", "."],
        edges: [(at: (0, 3, N), kind: Wall)], triggers: [{triggers}], sides: [
            (objective: Survive, units: [
                (class: Guard, at: (0, 0), name: "Al", orders: {orders}),
                (class: Guard, at: (0, 1), name: "Wren"),
            ]),
            (objective: Survive, units: [(class: Guard, at: (0, 5), name: "Voss")]),
        ])"#
    );
    read(&text).findings.into_iter().map(|found| found.cause).collect()
}

#[test]
fn orders_that_name_nobody_or_lead_nowhere_are_found() {
    for fine in
        ["Fight", "post", "Patrol([(0, 2), (0, 0)])", "Guard(\"wren\")", "Flee(faces: [(0, 3)])"]
    {
        assert_eq!(found_in(fine, ""), [""; 0], "{fine}");
    }
    for (orders, words) in [
        ("Patrl([(0, 2)])", "did you mean `Patrol`"),
        ("Patrol([])", "lead nowhere"),
        ("Patrol", "`faces`"),
        ("Flee([(0, 4)])", "cannot walk to (0,4)"),
        ("Flee([(0, 9)])", "off the board"),
        ("Guard(\"Wran\")", "did you mean `Wren`"),
        ("Guard(\"Al\")", "cannot guard itself"),
        ("Guard(\"Voss\")", "is an enemy"),
    ] {
        let found = found_in(orders, "");
        assert!(found.len() == 1 && found[0].contains(words), "{orders}: {found:?}");
    }
    let in_sight = changed("(5, 2))", "(1, 0), orders: Post)");
    assert!(headlines(&in_sight)[0].contains("end at once"));
}

#[test]
fn the_orders_that_a_trigger_gives_are_checked_like_any() {
    let found =
        |actions: &str| found_in("Fight", &format!("(when: Round(2), then: [{actions}])")).concat();
    assert!(found("Orders(unit: Vos, orders: Post)").contains("did you mean `Voss`"));
    assert!(found("Orders(unit: Voss, orders: Flee([(0, 1)]))").contains("cannot walk to (0,1)"));
    let guard = "Edge(at: (0, 3, N), kind: None), Orders(unit: Voss, orders: Guard(Al))";
    assert!(found(guard).contains("is an enemy"));
    assert_eq!(found(&format!("{guard}, Join(unit: Voss, side: 1)")), "");
}

#[test]
fn a_map_with_one_team_is_refused() {
    let found =
        headlines(&changed("name: \"Blue\"", "team: 2").replace("name: \"Red\"", "team: 2"));
    assert!(found.len() == 1 && found[0].contains("nobody to fight"), "{found:?}");
}

#[test]
fn teams_and_orders_are_written_and_taken_away_again() {
    let draft = |text: &str| Draft::of(&read(text).into_scenario().unwrap());
    let was = draft(CLEAN);
    let faces = vec![Face::new(2, 0), Face::new(1, 0)];
    for orders in [
        Orders::Post,
        Orders::Patrol(faces.clone()),
        Orders::Flee(faces),
        Orders::Guard("\"Q\"".into()),
    ] {
        let mut now = was.clone();
        (now.sides[0].team, now.sides[0].units[0].orders) = (Some(1), orders);
        now.sides[1].units[0].name = Some("\"Q\"".into());
        let text = now.written_over(&Source::new("m", CLEAN), &was).unwrap();
        assert_eq!([draft(&text), draft(&now.to_ron())], [now.clone(), now.clone()]);
        assert_eq!(was.written_over(&Source::new("m", &text), &now).unwrap(), CLEAN);
    }
}
