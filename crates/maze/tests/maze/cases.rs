//! Guesses that the original service is on record as accepting.

use maze::{Client, Verdict};

use crate::{answers, options, server};

/// An id, a guess, and whether that guess is the shortest.
#[rustfmt::skip]
const RECORDED: [(&str, &str, bool); 11] = [
    ("123456.5", "pqkefzvymrbtfqkrdik", true),
    ("123456.5", "pqkefzvymrbtfqntnqkrdipik", false),
    ("4461046680422730170.10", "dusdqrawpcqxovodkohljkn", true),
    ("7687186813104574367.7", "zbazbfzgzzvqbrgnnscdihczyu", true),
    ("2704527122040876597.17", "airxybtkqadxmvaoljhfu", true),
    ("231453262483471425.14", "minfylqppeedalpmhmswhwkgnvknlgndmhckdjlryxjfyoweaszizrfuxqwoksxaatrawerpbrnismavwrmwdvgchpo", true),
    ("5944855664468013875.9", "eapfptnurduttrhbrzqkfrfqjqvqkt", true),
    ("2779089805440578707.9", "rsoffwdmnyrtelhspfoqrcfhuuzrkw", true),
    ("3190323612637352216.16", "jamigibsciimno", true),
    ("6494069559906467644.15", "xestuocxvtwtdizshlbayqtb", true),
    ("5388978888286899186.6", "uoekk", true),
];

#[test]
fn every_recorded_guess_is_accepted_and_the_shortest_are_found() {
    let server = server();
    for ((id, guess, is_shortest), lookahead) in itertools::iproduct!(RECORDED, [false, true]) {
        let options = options(|options| options.lookahead = lookahead);
        let client = Client::connect(server.address().with_id(id), options).unwrap();
        assert_eq!(client.check(guess), Ok(Verdict::Accepted), "{id}");
        let found = answers(&client.crawl(drop).unwrap());
        assert_eq!(found == (guess.to_owned(), guess.len() - 1), is_shortest, "{id}");
    }
}
