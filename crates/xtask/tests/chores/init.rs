//! That the repository works, and takes an upgrade, is checked by `.ci/own-repository`.

use crate::player::Player;

#[test]
fn a_folder_that_holds_anything_is_refused() {
    let player = Player::new();
    player.write("crates/mine/.notes", "mine");
    for folder in ["mine", "mine/.notes"] {
        player.run(&format!("init {folder}"), 1, "not an empty folder");
    }
    assert_eq!(player.path("crates/mine").read_dir().unwrap().count(), 1);
}

#[test]
fn a_failure_leaves_nothing_behind() {
    let player = Player::new().with_cargo();
    player.run("init new/mine", 1, "a repository in crates/");
    assert!(!player.path("crates/new").exists());
    std::fs::create_dir(player.path("empty")).unwrap();
    player.run("init ../empty --from nowhere", 1, "nothing was made");
    assert_eq!(player.path("empty").read_dir().unwrap().count(), 0);
}
