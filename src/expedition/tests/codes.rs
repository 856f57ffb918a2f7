use crate::expedition::{Code, CodeError, Run, Stage};
use crate::formats::stock;

#[test]
fn a_code_reads_as_people_type_it() {
    let code = Code::fresh(0x0100_2345, 1);
    assert_eq!(code.to_string(), "10G0-8T5R");
    for typed in ["10G0-8T5R", "10g08t5r", " 1OGo – 8t5r\n", "l0G0 8T5R", "\u{feff}I0G0-8T5R"] {
        assert_eq!(typed.parse(), Ok(code), "{typed}");
    }
    for (entropy, tier) in [(0, 1), (u64::MAX, 6), (123_456_789_012, 20)] {
        let code = Code::fresh(entropy, tier);
        assert_eq!((code.to_string().parse(), code.tier()), (Ok(code), tier));
    }
}

#[test]
fn any_one_wrong_letter_is_caught() {
    let text = Code::fresh(987_654_321, 3).to_string().replace('-', "");
    for (place, right) in text.char_indices() {
        for wrong in "0123456789ABCDEFGHJKMNPQRSTVWXYZ".chars().filter(|&it| it != right) {
            let typed = format!("{}{wrong}{}", &text[..place], &text[place + 1..]);
            assert_eq!(typed.parse::<Code>(), Err(CodeError::Mistyped), "{typed}");
        }
    }
}

#[test]
fn a_bad_code_says_why() {
    for (typed, error) in [
        ("", CodeError::Length(0)),
        ("10G0-8T5", CodeError::Length(7)),
        ("10G0-8T5R-1", CodeError::Length(9)),
        ("10G0-8Té6", CodeError::Letter('é')),
        ("2026-02-30", CodeError::NoSuchDay),
        ("1969-12-31", CodeError::NoSuchDay),
    ] {
        assert_eq!(typed.parse::<Code>(), Err(error), "{typed}");
    }
    assert_eq!(Run::new(&stock::expedition(), Code::fresh(1, 19), 2), Err(CodeError::Tier(19)));
}

#[test]
fn a_day_is_one_run_for_everyone_whatever_they_have_opened() {
    let midnight = 1_772_323_200;
    let day = Code::daily(midnight);
    assert_eq!((day.to_string().as_str(), "2026-3-1".parse()), ("2026-03-01", Ok(day)));
    assert_eq!(Code::daily(midnight + 86_399), day);
    let [novice, veteran] = [2, 5].map(|open| Run::new(&stock::expedition(), day, open).unwrap());
    assert_eq!(novice, veteran);
    assert!(matches!(novice.stage(), Stage::Company(open) if open.len() == 2));
    let eve = Run::new(&stock::expedition(), Code::daily(midnight - 1), 2).unwrap();
    assert_ne!(eve.route, novice.route);
}

#[test]
fn a_code_may_be_typed_with_a_full_width_input_method() {
    assert_eq!("２０００ー０２ｄ１".parse(), Ok("2000-02D1".parse::<Code>().unwrap()));
    assert_eq!("１９７０／１／１".parse(), Ok(Code::daily(0)));
}
