//! That the repository works, and takes an upgrade, is checked by `.ci/own-repository`.

use crate::player::{Player, expect};

#[test]
fn a_folder_that_holds_anything_is_refused() {
    let player = Player::new();
    player.write("crates/mine/.notes", "mine");
    for folder in ["mine", "mine/.notes"] {
        player.run(&format!("init {folder}"), 1, "not an empty folder");
    }
    player.run("init mine", 1, "it holds .notes");
    assert_eq!(player.path("crates/mine").read_dir().unwrap().count(), 1);
}

#[test]
fn what_a_stopped_init_left_does_not_stop_the_next() {
    let player = Player::new();
    player.write("mine/.draft-a1B2c3/Cargo.toml", "");
    let output = player.run("init ../mine", 0, "Created the repository");
    assert!(output.contains(".draft-a1B2c3 is left from"), "{output}");
    assert!(!player.read("mine/.cargo/config.toml").contains("git-fetch-with-cli"));
}

#[test]
fn a_failure_leaves_nothing_behind() {
    let player = Player::new().with_cargo();
    player.run("init new/mine", 1, "a repository in crates/");
    assert!(!player.path("crates/new").exists());
    std::fs::create_dir(player.path("empty")).unwrap();
    player.run("init ../empty --from nowhere", 1, "nothing was created");
    assert_eq!(player.path("empty").read_dir().unwrap().count(), 0);
}

#[test]
fn a_path_through_a_missing_folder_is_refused_and_harms_nothing() {
    let player = Player::new();
    let files = ["kept/.git/HEAD", "kept/README.md", "kept/crates/a", "crates/xtask/README"];
    files.iter().for_each(|file| player.write(file, "mine"));
    for folder in ["../typo/../kept", "../kept/new/..", "../new/.."] {
        // Windows takes `..` off a path without looking, and then finds the folder full.
        let fault = if cfg!(windows) { "not an empty folder" } else { "does not exist" };
        player.run(&format!("init {folder}"), 1, fault);
    }
    assert!(files.iter().all(|file| player.read(file) == "mine"));
    assert_eq!(player.path("kept").read_dir().unwrap().count(), 3);
    assert!(!player.path("typo").exists() && !player.path("new").exists());
}

#[test]
fn a_file_that_is_saved_in_the_folder_meanwhile_is_kept() {
    let player = Player::new();
    std::fs::create_dir(player.path("mine")).unwrap();
    let mut init = player.command("init ../mine");
    expect(init.env("SAVED_MEANWHILE", player.path("mine/README.md")), 1, "not an empty folder");
    assert_eq!(player.read("mine/README.md"), "mine");
    assert_eq!(player.path("mine").read_dir().unwrap().count(), 1);

    player.run("init ../deep/down", 0, "Created the repository");
    assert!(player.path("deep/down/.git").is_dir() && player.path("deep/down/justfile").is_file());
}

/// A script stands in for ssh, and runs git's command here: from the home folder, as a plain server does.
#[cfg(unix)]
#[test]
fn an_origin_over_ssh_is_the_same_repository_or_is_refused() {
    let player = Player::new();
    player.git("init --bare home/aoc.git");
    player.git("init");
    player.git("remote add origin git@host:aoc.git");
    let plain = r#"cd; sh -c "$2""#;
    let like_github = r#"cd; sh -c "$(echo "$2" | sed "s|'/|'|; s|~|none|")""#;
    for (name, server, status, phrase) in [
        ("a", plain, 0, "from ssh://git@host/~/aoc.git "),
        ("b", like_github, 0, "from ssh://git@host/aoc.git "),
        ("c", "false", 1, "give a URL with --from"),
    ] {
        player.write("ssh", server);
        let mut init = player.command(&format!("init ../{name}"));
        let output = expect(
            init.env("GIT_SSH_COMMAND", "sh ssh").env("GIT_SSH_VARIANT", "simple"),
            status,
            phrase,
        );
        assert_eq!(output.contains("CI service cannot reach"), status == 0);
    }
    assert!(player.read("a/.cargo/config.toml").contains("git-fetch-with-cli = true"));
}
