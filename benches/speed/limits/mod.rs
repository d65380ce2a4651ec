//! Tries the limits of docs/limits.md that a command can reach: at the limit, and past it.

mod files;
mod trial;

use trial::Yard;

use crate::program::samon;

pub fn run() {
    let yard = Yard::new();
    yard.write("small.txt", empty_garden(5, 5));
    gardens(&yard);
    files::gardens_and_json(&yard);
    files::sheets(&yard);
    files::links(&yard);
    files::reports(&yard);
    searches(&yard);
    studies(&yard);
    worlds(&yard);
    pictures(&yard);
    assert_eq!(yard.surprises.get(), 0);
}

/// In the text form.
fn empty_garden(rows: usize, columns: usize) -> String {
    let row = ".".repeat(columns) + "\n";
    format!("{}gate: {},0 S\n\n", row.repeat(rows), rows - 1)
}

fn with_dark_pebbles(garden: String, cells: impl Iterator<Item = (usize, usize)>) -> String {
    let pebbles: Vec<String> = cells
        .map(|(row, column)| format!("{row},{column} dark"))
        .collect();
    format!("{}\npebbles: {}\n", garden.trim_end(), pebbles.join("; "))
}

fn gardens(yard: &Yard) {
    yard.write("largest.txt", empty_garden(12, 12));
    yard.accepts("144 cells", "analyze largest.txt");
    yard.write("garden.txt", empty_garden(5, 29));
    yard.refuses("145 cells", "analyze garden.txt", "144");
    yard.write("garden.txt", empty_garden(4, 32));
    yard.accepts("a side of 32", "analyze garden.txt");
    yard.write("garden.txt", empty_garden(2, 33));
    yard.refuses("a side of 33", "analyze garden.txt", "32");

    samon(yard.path(), "new vast --empty");
    yard.write("vast.txt", format!("name: Vast\n{}", empty_garden(12, 12)));
    samon(yard.path(), "import vast.txt --into vast");
    samon(yard.path(), "set vast --garden Vast --to-world 1");
    yard.refuses("exporting over 2^53 rakings", "export vast", "rakings");

    // Along a row of dark pebbles, many rakings tie.
    let row = (1..=30)
        .filter(|&column| column != 4)
        .map(|column| (1, column));
    let ties = with_dark_pebbles(empty_garden(4, 32), row.chain([(0, 1)]));
    yard.write("ties.txt", format!("name: Vast\n{ties}"));
    samon(yard.path(), "import ties.txt --into vast");
    yard.refuses("exporting 186,209 par rakings", "export vast", "100,000");
}

fn searches(yard: &Yard) {
    let generate = |count| format!("generate --kind free --size 6x7-8x8 --count {count}");
    yard.accepts("20,000 candidates", &generate(20_000));
    yard.refuses("20,001 candidates", &generate(20_001), "20");

    let seek = |wishes: usize, edits: usize, finds: usize| {
        let wishes = " par>=1".repeat(wishes);
        format!("seek small.txt --want{wishes} --edits {edits} --count {finds}")
    };
    yard.accepts("32 wishes, 12 edits and 1,000 finds", &seek(32, 12, 1000));
    yard.refuses("33 wishes", &seek(33, 3, 1), "32");
    yard.refuses("13 edits", &seek(1, 13, 1), "12");
    yard.refuses("1,001 finds", &seek(1, 3, 1001), "1000");
}

fn studies(yard: &Yard) {
    let study = |layouts: usize, measures: usize| {
        let measure = |number| format!(" --measure par>={number}");
        let measures: String = (0..measures).map(measure).collect();
        format!("lab temple --size 5x5 --count {layouts}{measures}")
    };
    yard.accepts("500,000 layouts by 10 measures", &study(500_000, 10));
    yard.refuses("500,001 layouts", &study(500_001, 1), "500,000");
    yard.refuses(
        "500,000 layouts by 11 measures",
        &study(500_000, 11),
        "5,000,000",
    );
    yard.accepts("30 measures", &study(1000, 30));
    yard.refuses("31 measures", &study(1000, 31), "30");

    let sweep = |seeds| format!("{} --sweep seed=1-{seeds}", study(1000, 1));
    yard.accepts("60 populations", &sweep(60));
    yard.refuses("61 populations", &sweep(61), "60");
    yard.refuses("4,000,000,000 populations", &sweep(4_000_000_000_u64), "60");

    let sizes = |count| format!("lab temple --size {}", vec!["5x5"; count].join(","));
    yard.accepts("100 sizes", &sizes(100));
    yard.refuses("101 sizes", &sizes(101), "100");

    let corners = [(0, 0), (0, 11), (11, 11)];
    let cells = (0..144).map(|index| (index / 12, index % 12));
    let cells = cells.filter(|cell| !corners.contains(cell));
    yard.write("forks.txt", with_dark_pebbles(empty_garden(12, 12), cells));
    let sliding = "lab temple --from forks.txt --rule sliding";
    yard.refuses("sliding with over 200,000 choices", sliding, "choices");

    let keep = "lab temple --from kept.txt --save Kept";
    yard.write("kept.txt", empty_garden(4, 4).repeat(20_000));
    yard.accepts("20,000 gardens kept by studies", keep);
    yard.write("kept.txt", empty_garden(4, 4).repeat(20_001));
    yard.refuses("20,001 gardens kept by studies", keep, "20,000");
}

fn worlds(yard: &Yard) {
    samon(yard.path(), "new wide --empty");
    samon(yard.path(), "worlds wide --start-over");
    for _ in 2..24 {
        samon(yard.path(), "worlds wide --add");
    }
    let add = |slots| format!("worlds wide --add --slots {}", "A".repeat(slots));
    yard.refuses("61 slots", &add(61), "60");
    yard.accepts("a 24th world, of 60 slots", &add(60));
    yard.refuses("a 25th world", &add(1), "24");
}

fn pictures(yard: &Yard) {
    let panels = "figure panels.txt --view panels --out figure.png";
    yard.write("panels.txt", empty_garden(5, 5).repeat(26));
    yard.accepts("26 gardens side by side", panels);
    yard.write("panels.txt", empty_garden(5, 5).repeat(27));
    yard.refuses("27 gardens side by side", panels, "26");

    let sheet = |width| format!("figure temple --view sheet --width {width} --out figure.png");
    yard.accepts("a PNG of the campaign, 8,000 pixels wide", &sheet(8000));
    let tall = format!("{} --columns 1", sheet(8000));
    yard.refuses("a PNG of over 100 million pixels", &tall, "pixels");
    yard.accepts(
        "the spectrum of the empty 12×12",
        "figure largest.txt --view spectrum --out figure.svg",
    );

    let booklet = "booklet temple --garden Adrift --out booklet.pdf";
    let set_intro = |characters| {
        let intro = "i".repeat(characters);
        samon(
            yard.path(),
            &format!("set temple --garden Adrift --intro {intro}"),
        );
    };
    set_intro(1000);
    yard.accepts("a text of 1,000 characters in a booklet", booklet);
    set_intro(1001);
    yard.refuses("a text of 1,001 characters in a booklet", booklet, "Adrift");
}
