//! The command lines of `referee`, `perft` and `playouts`, and what all the examples do with bad input.

use serde_json::{Value, json};

use crate::common::{self, printed};

fn nodes(example: &str, arguments: &[&str]) -> u64 {
    let output = printed(example, arguments);
    let (nodes, seconds) = output.lines().last().unwrap().split_once(" seconds=").unwrap();
    assert!(seconds.parse::<f64>().unwrap() >= 0.0);
    nodes.strip_prefix("nodes=").unwrap().parse().unwrap()
}

#[test]
fn perft_counts_alike_in_every_mode() {
    for flags in
        [&[][..], &["--no-bulk"], &["--divide"], &["--threads=3"], &["--divide", "--threads=2"]]
    {
        assert_eq!(nodes("perft", &[&["chess", "4"], flags].concat()), 197_281);
        assert_eq!(nodes("perft", &[&["chess", "0"], flags].concat()), 1);
    }
    assert!(printed("perft", &["chess", "2", "--divide"]).starts_with("a2a3: 20\n"));
    assert_eq!(nodes("perft", &["chess", "1", "7k/8/8/8/8/8/8/K7 w - -"]), 3);
}

#[test]
fn playouts_follow_their_seed_and_stop_at_the_limits() {
    let seeded = |seed| nodes("playouts", &["chess", "20", "--seed", seed]);
    assert_eq!(seeded("1"), seeded("1"));
    assert_ne!(seeded("1"), seeded("2"));
    assert_eq!(nodes("playouts", &["go:max-moves=7", "3"]), 21);
    assert_eq!(nodes("playouts", &["hearts:target=1000", "2"]), 2000);
}

#[test]
fn the_referee_answers_every_line_however_bad() {
    let lines: [(&[u8], &str); 9] = [
        (b"", "request"),
        (b"\xff{", "request"),
        (b"[\"chess\"]", "request"),
        (br#"{"game": "chess", "move": []}"#, "request"),
        (br#"{"game": "chess", "view": 2}"#, "request"),
        (br#"{"game": "chess", "dead": ["a1"]}"#, "request"),
        (br#"{"game": "chas"}"#, "game"),
        (br#"{"game": "chess", "position": "8/8"}"#, "position"),
        (br#"{"game": "chess", "moves": ["e2e4", "e2e4"]}"#, "move"),
    ];
    let mut input = lines.map(|(line, _)| line).join(&b"\r\n"[..]);
    input.extend(b"\n{\"game\": \"Chess\", \"perft\": 2, \"moves\": null}");
    let output = common::run(&mut common::example("referee"), input);
    let replies = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    let replies = Vec::from_iter(replies.map(Result::unwrap));
    assert_eq!(replies.len(), lines.len() + 1);
    for (reply, (_, kind)) in replies.iter().zip(lines) {
        assert_eq!(reply["error"]["kind"], kind, "{reply}");
    }
    assert_eq!((&replies[8]["error"]["index"], &replies[9]["nodes"]), (&json!(1), &json!(400)));
}

#[test]
fn the_referee_proposes_dead_stones_and_refuses_malformed_events() {
    let ask = |request: Value| {
        let output = common::run(&mut common::example("referee"), request.to_string());
        serde_json::from_slice::<Value>(&output.stdout).unwrap()
    };
    let position = "1b1w1/bb1ww/1b1wb/bb1w1/1b1ww b - 0 0 2 0";
    let reply = ask(json!({"game": "go:size=5", "position": position, "propose": true}));
    assert_eq!(reply["dead"], json!(["e3"]));
    assert_eq!(ask(json!({"game": "chess", "propose": true}))["error"]["kind"], "request");
    for event in [json!({"agree": false}), json!({"resign": 0, "timeout": 1}), json!({"quit": 0})] {
        assert_eq!(ask(json!({"game": "chess", "moves": [event]}))["error"]["kind"], "request");
    }
}

#[test]
fn bad_arguments_get_one_line_and_a_failing_status() {
    let cases: [(&str, &[&str], &str); 9] = [
        ("perft", &["chas", "1"], "known: "),
        ("perft", &["chess"], "DEPTH"),
        ("perft", &["chess", "1", "8/8"], "expected"),
        ("perft", &["chess", "1", "--threads=0"], "--threads"),
        ("playouts", &["go:sise=9", "1"], "size"),
        ("playouts", &["go", "many"], "COUNT"),
        ("referee", &["chess"], "unexpected"),
        ("play", &["chess", "--seats=bot,bot,bot"], "has 2"),
        ("play", &["--resume=absent"], "absent"),
    ];
    for (example, arguments, hint) in cases {
        let message = common::report(common::example(example).args(arguments), "").unwrap_err();
        assert!(message.contains(hint), "{message}");
        assert!(printed(example, &["--help"]).contains("Usage:"));
    }
}
