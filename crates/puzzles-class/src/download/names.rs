//! What each platform's name for a file or a folder says about whose it is.

use crate::marks::Person;

/// Whose a file or folder at the top of a download is.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Claim {
    pub person: Person,
    /// Sorts as the attempts were made.
    pub attempt: String,
    /// What the student called it. A folder of the platform's has no name.
    pub name: String,
}

fn claim(person: &str, id: &str, name: &str) -> Claim {
    let person = Person {
        name: if person.is_empty() { id } else { person }.into(),
        id: id.into(),
        late: false,
    };
    Claim { person, attempt: String::new(), name: name.into() }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `lastfirst_LATE_4711_90210_evens.c`
pub fn canvas(entry: &str) -> Option<Claim> {
    let parts: Vec<&str> = entry.split('_').collect();
    let (id, is_anonymous) = match parts[..] {
        ["anon", _, _, ..] => (1, true),
        ["LATE", "anon", _, _, ..] => (2, true),
        _ => (1 + parts[1..].iter().position(|part| is_number(part))?, false),
    };
    let name = match parts[id + 1..] {
        [typed @ ("text.html" | "link.html")] => typed.into(),
        [file, _, ..] if is_number(file) => parts[id + 2..].join("_"),
        _ => return None,
    };
    let person = parts[..id].join("_");
    let on_time = ["_LATE", "_late", "-late"].iter().find_map(|mark| person.strip_suffix(mark));
    let mut claim =
        claim(if is_anonymous { "" } else { on_time.unwrap_or(&person) }, parts[id], &name);
    claim.person.late = on_time.is_some() || parts[0] == "LATE";
    Some(claim)
}

/// `First Last_8123_assignsubmission_file_evens.c`, or a folder with no name after the kind.
pub fn moodle(entry: &str) -> Option<Claim> {
    let (owner, rest) = entry.split_once("_assignsubmission_")?;
    let name = rest.split_once('_').map_or("", |(_, name)| name);
    let owner = owner.trim_end_matches('_');
    let (person, id) =
        owner.rsplit_once('_').filter(|(_, id)| is_number(id)).unwrap_or((owner, owner));
    Some(claim(person, id, name))
}

/// `Lab 3_flast1_attempt_2024-09-24-21-26-03_evens.c`. The id has the assignment's name before it
/// still, and a receipt has no name.
pub fn blackboard(entry: &str) -> Option<Claim> {
    const TIME: &[u8] = b"_0000-00-00-00-00-00";
    let fits = |(byte, form): (&u8, &u8)| byte == form || *form == b'0' && byte.is_ascii_digit();
    let at =
        entry.as_bytes().windows(TIME.len()).position(|time| time.iter().zip(TIME).all(fits))?;
    let (time, rest) = entry[at..].split_at(TIME.len());
    let (owner, _word_for_attempt) =
        entry[..at].rsplit_once('_').filter(|it| it.0.contains('_'))?;
    let name = if rest == ".txt" { "" } else { rest.strip_prefix('_')? };
    Some(Claim { attempt: time.into(), ..claim("", owner, name) })
}

/// `51234-77001 - First Last - Sep 24, 2024 926 PM - evens.c`, or a folder without the last field.
pub fn brightspace(entry: &str) -> Option<Claim> {
    let fields: Vec<&str> = entry.split(" - ").collect();
    fields[0]
        .split_once('-')
        .filter(|(user, assignment)| is_number(user) && is_number(assignment))?;
    let at = (2..fields.len()).find(|&at| fields[at].contains("20") && fields[at].contains(' '))?;
    let person = fields[1..at]
        .iter()
        .filter(|field| !is_number(field))
        .copied()
        .collect::<Vec<_>>()
        .join(" - ");
    let name = fields[at + 1..].join(" - ");
    Some(match sortable_time(fields[at]) {
        Some(attempt) => Claim { attempt, ..claim(&person, fields[0], &name) },
        // Attempts that cannot be put in order stay side by side, for the teacher to choose from.
        None => claim(&person, fields[0], &format!("{}/{name}", fields[at])),
    })
}

/// From `Sep 24, 2024 926 PM` or `24 September 2024 9:26 PM`.
fn sortable_time(time: &str) -> Option<String> {
    const MONTHS: [&str; 12] =
        ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    let time = time.to_lowercase().replace([':', '_', '.', ','], "");
    let month = MONTHS.iter().position(|month| time.contains(month))?;
    let numbers: Vec<u32> =
        time.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect();
    let [day, year, clock] = numbers[..] else { return None };
    let half = [("am", 0), ("pm", 1200)].into_iter().find(|(half, _)| time.ends_with(half));
    Some(format!(
        "{year:04}{month:02}{day:02}{:04}",
        half.map_or(clock, |(_, start)| start + clock % 1200)
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_platforms_names() {
        type Reader = fn(&str) -> Option<Claim>;
        let table: [(Reader, &str, &str); 16] = [
            (canvas, "lastfirst_4711_90210_my_evens (2).c", "lastfirst|4711|false|my_evens (2).c"),
            (canvas, "de_la_o_LATE_4711_90210_1_2.c", "de_la_o|4711|true|1_2.c"),
            (canvas, "last--first-late_4711_90210_a.c", "last--first|4711|true|a.c"),
            (canvas, "LATE_anon_7Qx1_90210_a.c", "7Qx1|7Qx1|true|a.c"),
            (canvas, "李_4711_text.html", "李|4711|false|text.html"),
            (canvas, "notes_2024.txt", ""),
            (moodle, "First Last_8123_assignsubmission_file", "First Last|8123|false|"),
            (moodle, "First Last_8123_assignsubmission_file_", "First Last|8123|false|"),
            (
                moodle,
                "First Last_8123_assignsubmission_file_my_a.c",
                "First Last|8123|false|my_a.c",
            ),
            (moodle, "Default team_assignsubmission_file", "Default team|Default team|false|"),
            (
                blackboard,
                "Lab_3_fl1_Versuch_2024-09-24-21-26-03_a.c",
                "Lab_3_fl1|Lab_3_fl1|false|a.c",
            ),
            (blackboard, "Lab 3_fl1_attempt_2024-09-24-21-26-03.txt", "Lab 3_fl1|Lab 3_fl1|false|"),
            (blackboard, "backup_2024-09-24-21-26-03.txt", ""),
            (brightspace, "5-7 - A-B C - Sep 24, 2024 926 PM - a - b.c", "A-B C|5-7|false|a - b.c"),
            (brightspace, "5-7 - 2001 - A B - Sep 4, 2024 9:26 AM", "A B|5-7|false|"),
            (brightspace, "5-7 - A B - 24.09.2024 2126", "A B|5-7|false|24.09.2024 2126/"),
        ];
        for (read, entry, expected) in table {
            let spelled = |Claim { person, name, .. }| {
                format!("{}|{}|{}|{name}", person.name, person.id, person.late)
            };
            assert_eq!(read(entry).map(spelled).unwrap_or_default(), expected, "{entry}");
        }
    }

    #[test]
    fn brightspace_times_sort() {
        let times = [
            "Sep 9, 2024 1205 AM",
            "Sep 9, 2024 926 AM",
            "Sep 9, 2024 1205 PM",
            "9 September, 2024 1:05 PM",
            "Oct 1, 2024 100 AM",
        ];
        assert!(times.map(|time| sortable_time(time).unwrap()).is_sorted_by(|a, b| a < b));
    }
}
