//! What a command must leave as it is: the designer's files, and the designer's terminal.

use std::fs::{self, Permissions};
use std::io::pipe;
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::process::Command;
use std::thread;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::RANDOM;
use crate::{folder_of, json_from, project, run};

fn two_levels() -> TempDir {
    let level = json!({"board": RANDOM, "goals": {"score": 500}});
    folder_of(&[("1.json", level.clone()), ("2.json", level)])
}

#[test]
fn a_chart_replaces_only_a_chart() {
    let folder = two_levels();
    let path = |name: &str| folder.path().join(name);
    fs::copy(path("1.json"), path("level.txt")).unwrap();
    symlink("1.json", path("link.svg")).unwrap();
    let level = fs::read(path("1.json")).unwrap();
    let chart = |name| run(folder.path(), &["rate", "--games", "2", "--chart", name, "2.json"]);
    for name in ["1.json", "level.txt", "link.svg"] {
        let run = chart(name);
        assert!(run.status == 2 && run.stderr.contains(&format!("{name} is not a chart")));
        assert_eq!(fs::read(path(name)).unwrap(), level);
    }
    assert!(chart("new.json").status == 2 && !path("new.json").exists());
    assert_eq!([chart("wins.svg").status, chart("wins.svg").status], [0, 0]);
}

#[test]
fn a_chart_goes_down_a_pipe_and_leaves_it_a_pipe() {
    let folder = two_levels();
    let fifo = folder.path().join("fifo");
    assert!(Command::new("mkfifo").arg(&fifo).status().unwrap().success());
    let reader = thread::spawn({
        let fifo = fifo.clone();
        || fs::read_to_string(fifo).unwrap()
    });
    assert_eq!(
        run(folder.path(), &["rate", "1.json", "--games", "2", "--chart", "fifo"]).status,
        0
    );
    assert!(fs::metadata(&fifo).unwrap().file_type().is_fifo());
    assert!(reader.join().unwrap().starts_with("<svg"));
}

#[test]
fn tune_keeps_links_second_names_and_permissions() {
    let folder = two_levels();
    let path = |name: &str| folder.path().join(name);
    symlink("1.json", path("link.json")).unwrap();
    fs::set_permissions(path("1.json"), Permissions::from_mode(0o640)).unwrap();
    fs::hard_link(path("2.json"), path("twin.json")).unwrap();
    let tuned = run(folder.path(), &["tune", "link.json", "twin.json", "--games", "5"]);
    assert_eq!((tuned.status, tuned.stderr.as_str()), (0, ""));
    assert!(path("link.json").is_symlink());
    assert_eq!(fs::metadata(path("1.json")).unwrap().permissions().mode() & 0o777, 0o640);
    for name in ["1.json", "2.json"] {
        let level: Value = serde_json::from_slice(&fs::read(path(name)).unwrap()).unwrap();
        assert!(level["solution"].is_string(), "{name}");
    }
}

#[test]
fn tune_leaves_a_read_only_level_alone() {
    let folder = two_levels();
    let path = folder.path().join("1.json");
    fs::set_permissions(&path, Permissions::from_mode(0o444)).unwrap();
    let (before, run) =
        (fs::read(&path).unwrap(), run(folder.path(), &["tune", "1.json", "--games", "5"]));
    assert_eq!(
        (run.status, &*run.stderr),
        (1, "1.json: file: cannot be written: it is read-only\n")
    );
    assert_eq!(fs::read(&path).unwrap(), before);
}

#[test]
fn a_reader_that_has_gone_changes_no_exit_status() {
    let folder = two_levels();
    for (arguments, status) in
        [("check 1.json", 0), ("check gone.json lost.json", 1), ("play 1.json --moves x", 2)]
    {
        let (reader, writer) = pipe().unwrap();
        drop(reader);
        let mut command = Command::new(env!("CARGO_BIN_EXE_level-tool"));
        command.current_dir(folder.path()).args(arguments.split(' '));
        let exit = command.stdout(writer.try_clone().unwrap()).stderr(writer).status().unwrap();
        assert_eq!(exit.code(), Some(status), "{arguments}");
    }
}

#[test]
fn names_reach_the_terminal_and_the_chart_as_plain_text() {
    let folder = folder_of(&[("bad.json", json!({"\u{1b}[2J\u{9b}": 1}))]);
    let name = "\u{1b}[1m\n.json";
    fs::copy(project().join("tests/fixtures/faults/esc-name.json"), folder.path().join(name))
        .unwrap();
    let rated = run(folder.path(), &["rate", ".", "--games", "2", "--chart", "c.svg"]);
    assert!(rated.stdout.contains(r"\u001b[31m<b>x</b>\u000a&amp;\u202e"), "{}", rated.stdout);
    let chart = fs::read_to_string(folder.path().join("c.svg")).unwrap();
    assert!(chart.contains(r"&lt;script&gt;\u0001"));
    let tuned = run(folder.path(), &["tune", name, "--games", "20", "--keep-limit"]);
    assert_eq!(tuned.stderr, "");
    let as_json = run(folder.path(), &["rate", name, "--games", "1", "--json"]).stdout;
    let texts = [&rated.stderr, &tuned.stdout, &rated.stdout, &chart, &as_json];
    assert_eq!(texts[..3].iter().map(|it| it.lines().count()).collect::<Vec<_>>(), [1, 1, 4]);
    for text in texts {
        assert!(
            !text.contains(|it: char| it.is_control() && it != '\n' || it == '\u{202e}'),
            "{text}"
        );
    }
    let ratings = json_from(folder.path(), &["rate", name, "--games", "1", "--json"]);
    assert_eq!(ratings[0]["name"], "\u{1b}[31m<b>x</b>\n&amp;\u{202e}");
}
