//! A Mac lets a process open 256 files, sockets included. The command keeps within such a limit,
//! and so must these tests, however many threads run them.

use std::sync::{Condvar, Mutex};

/// How many tests may use the network at once. One that plays both ends of a crawl has about 50
/// sockets: 16 for the crawler, as many that it is closing, and its service's.
const TURNS: usize = 4;

static TAKEN: Mutex<usize> = Mutex::new(0);
static FREED: Condvar = Condvar::new();

struct Turn;

impl Turn {
    fn new() -> Self {
        *FREED.wait_while(TAKEN.lock().unwrap(), |&mut taken| taken == TURNS).unwrap() += 1;
        Self
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        *TAKEN.lock().unwrap() -= 1;
        FREED.notify_one();
    }
}

/// Waits until this test may open sockets. Its turn lasts as long as its thread.
pub(crate) fn take_turn() {
    thread_local!(static TURN: Turn = Turn::new());
    TURN.with(|_| ());
}

#[cfg(unix)]
mod limited {
    use std::io::{BufRead, BufReader, Read};
    use std::net::TcpStream;
    use std::process::{Command, Stdio};

    use crate::mock::Mock;
    use crate::plain::World;
    use crate::{ANSWERS, Run, run};

    /// The binary, under the shell's `ulimit` with `limit`.
    fn maze_within(limit: &str, arguments: &[&str]) -> Command {
        super::take_turn();
        let mut command = Command::new("sh");
        let script = format!(r#"ulimit {limit} && exec "$0" "$@""#);
        command.args(["-c", &script, env!("CARGO_BIN_EXE_maze")]).args(arguments);
        command
    }

    #[test]
    fn a_crawl_raises_a_soft_limit_and_keeps_within_a_hard_one() {
        let crawl = |limit, source| {
            let arguments = [source, "--lookahead", "--connections=40"];
            Run::from(maze_within(limit, &arguments).output().unwrap())
        };
        assert!(!crawl("-Sn 40", "--id=123456.5").prints(ANSWERS).err.contains("ulimit"));
        crawl("-n 40", "--id=123456.5").prints(ANSWERS).says("using 4 of 40 connections");

        let mock = Mock::of(World::example());
        crawl("-n 40", &mock.url).prints(ANSWERS).says("using 8 of 40 connections");
        assert!(mock.log().connections <= 8);
    }

    #[test]
    fn a_server_that_runs_out_of_files_says_so_and_recovers() {
        let mut serve = maze_within("-n 24", &["serve", "--listen=127.0.0.1:0"]);
        let mut child = serve.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let first_line =
            |pipe: &mut dyn Read| BufReader::new(pipe).lines().next().unwrap().unwrap();
        let url = first_line(child.stdout.as_mut().unwrap());
        let connect = |_| TcpStream::connect(url.trim_start_matches("http://")).unwrap();
        let crowd: Vec<TcpStream> = (0..24).map(connect).collect();
        let warning = first_line(child.stderr.as_mut().unwrap());
        drop(crowd);
        let crawled = run(&[&url, "--id=123456.5"]);
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(warning.contains("Too many open files") && warning.contains("ulimit"), "{warning}");
        crawled.prints(ANSWERS);
    }
}
