//! Figures that say what the designer chose, and the booklet. Each PDF is read back with `lopdf`,
//! which shares no code with what wrote it.

use std::fs;

use lopdf::Document;

use super::assert_mentions;
use crate::support::{Shell, finish};

struct Pdf(Document);

impl Pdf {
    fn read(shell: &Shell, file: &str) -> Self {
        Self(Document::load(shell.path(file)).unwrap())
    }

    fn pages(&self) -> u32 {
        self.0.get_pages().len() as u32
    }

    /// The text of a page, counted from 1, with single spaces between its words.
    fn text(&self, page: u32) -> String {
        let text = self.0.extract_text(&[page]).unwrap();
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// The first page's width and height, in points.
    fn size(&self) -> [i32; 2] {
        let page = self.0.get_dictionary(self.0.get_pages()[&1]).unwrap();
        let corners = page.get(b"MediaBox").unwrap().as_array().unwrap();
        [2, 3].map(|index| corners[index].as_float().unwrap().round() as i32)
    }

    /// The value of a key, in every dictionary of a type.
    fn each(&self, kind: &[u8], key: &[u8]) -> Vec<Option<String>> {
        let dictionaries = self.0.objects.values().filter_map(|object| {
            let of_a_stream = object.as_stream().map(|stream| &stream.dict);
            object.as_dict().or(of_a_stream).ok()
        });
        let own = dictionaries.filter(|it| it.has_type(kind));
        own.map(|it| Some(format!("{:?}", it.get(key).ok()?)))
            .collect()
    }

    /// The page that a bookmark leads to.
    fn bookmarked(&self, title: &str) -> u32 {
        let contents = self.0.get_toc().unwrap().toc;
        contents.iter().find(|it| it.title == title).unwrap().page as u32
    }
}

/// The words of an SVG figure.
fn words(shell: &Shell, file: &str) -> String {
    let svg = shell.read(file);
    let (_, rest) = svg.split_once("<desc>").unwrap();
    rest.split_once("</desc>").unwrap().0.replace('\u{a0}', " ")
}

#[test]
fn a_worlds_booklet_has_its_sections_bookmarks_numbers_and_searchable_text() {
    let shell = Shell::new();
    shell.all_ok(&["new p", "booklet p --world 2 --poems --out b.pdf"]);
    let pdf = Pdf::read(&shell, "b.pdf");
    assert_eq!(pdf.size(), [595, 842]);
    assert_mentions(&pdf.text(1), &["Temple day", "Morning", "20 gardens"]);
    assert_mentions(&pdf.text(pdf.bookmarked("How to play")), &["Ripple stone"]);
    let puzzle = pdf.text(pdf.bookmarked("2. Old pond"));
    assert_mentions(
        &puzzle,
        &["2. Old pond", "Par 8", "Now it is a ripple stone."],
    );
    assert_mentions(
        &pdf.text(pdf.bookmarked("Hints")),
        &["2. Old pond", "the right column"],
    );
    let answers = pdf.text(pdf.bookmarked("Answers"));
    assert_mentions(
        &answers,
        &[
            "2. Old pond",
            "8 turns",
            "古池や蛙飛びこむ水の音",
            "Matsuo Bashō",
        ],
    );
    for page in 2..=pdf.pages() {
        let text = pdf.text(page);
        let is_its_foot = |section| text.ends_with(&format!("Morning {section} {page}"));
        let sections = ["How to play", "Morning", "Hints", "Answers"];
        assert!(sections.into_iter().any(is_its_foot), "{text}");
    }

    // A subset's name starts with six capitals and a plus sign.
    let fonts = pdf.each(b"FontDescriptor", b"FontName");
    assert!(
        fonts.len() >= 4 && fonts.iter().flatten().all(|name| name.find('+') == Some(7)),
        "{fonts:?}"
    );
    let files = [&b"FontFile2"[..], b"FontFile3"].map(|key| pdf.each(b"FontDescriptor", key));
    assert_eq!(files.iter().flatten().flatten().count(), fonts.len());
    assert_eq!(
        pdf.each(b"XObject", b"Width"),
        [],
        "it has a picture of pixels"
    );

    shell.ok("booklet p --world 2 --poems --out again.pdf");
    assert!(fs::read(shell.path("b.pdf")).unwrap() == fs::read(shell.path("again.pdf")).unwrap());
}

#[test]
fn a_booklet_of_a_slice_on_letter_paper_keeps_a_hostile_name_as_text() {
    let shell = Shell::with_project();
    let name = r"a) Tj \( /JS <b> -> 1x2";
    let mut rename = shell.command("set p --garden Chequers --name");
    shell.ok("slices p --set Demo --garden Bare_rock --garden Chequers");
    assert_eq!(finish(rename.arg(name)).status, 0);
    shell.ok("booklet p --slice Demo --paper Letter --out b.pdf");
    let pdf = Pdf::read(&shell, "b.pdf");
    assert_eq!(pdf.size(), [612, 792]);
    let page = pdf.bookmarked(&format!("2. {name}"));
    assert_mentions(&pdf.text(page), &["1. Bare rock", name]);
}

#[test]
fn a_booklet_that_cannot_be_made_leaves_the_old_file_whole() {
    let shell = Shell::with_project();
    shell.write("b.pdf", "the old one");
    shell.write("odd.txt", "name: Forked\n...\n#.#\n..#\ngate: 2,0 S");
    shell.all_ok(&[
        "import odd.txt --into p",
        "set p --garden Chequers --intro 한글",
        "worlds p --add",
    ]);
    shell.spoil(&shell.garden_file("Bare rock"));
    for (part, cause) in [
        ("--garden Forked", "“Forked” has no raking"),
        ("--world 1", "“Chequers” has 글 (U+AE00) and 한 (U+D55C)"),
        ("--world 8", "has no gardens"),
        ("--world 2", "bare-rock"),
    ] {
        assert_mentions(
            &shell.fails(&format!("booklet p {part} --out b.pdf")),
            &[cause],
        );
    }
    assert_eq!(shell.run("booklet p --world 3 --out b.txt").status, 2);
    assert_eq!(shell.read("b.pdf"), "the old one");
}

#[test]
fn a_figure_is_written_as_a_pdf_of_its_own_size_with_text() {
    let shell = Shell::with_project();
    shell.ok("figure p --view histogram --garden Chequers --preset print --out f.pdf");
    let pdf = Pdf::read(&shell, "f.pdf");
    assert_eq!((pdf.pages(), pdf.size()[0]), (1, 450));
    assert_mentions(&pdf.text(1), &["Chequers", "Par: 8 turns"]);
    assert_mentions(
        &shell.fails("figure p --view sand --out f.pdf"),
        &["as PNG"],
    );
}

#[test]
fn a_figures_choices_are_saved_with_the_project_and_drawn_by_every_export() {
    let shell = Shell::with_project();
    shell.ok(
        "figure p --view panels --garden Slow_start --garden Chequers --garden Chequers \
         --title Three_boards --caption <One>_scale --hide rakings,size --walk b=none --walk c=spiral \
         --mark b=0,0 --label c=The_spiral --save Essay --out f.svg",
    );
    let words = words(&shell, "f.svg");
    assert!(
        words.starts_with(
            "Three boards\n(a) Slow start\n13 turns · at par\n(b) Chequers\npar 8\n(c) The spiral"
        ),
        "{words}"
    );
    assert!(words.ends_with("&lt;One&gt; scale"), "{words}");

    shell.all_ok(&["export p", "figure p --saved Essay --out again.svg"]);
    assert_eq!(shell.read("again.svg"), shell.read("f.svg"));
    assert_eq!(
        shell.read("p/exports/figures/essay-panels.svg"),
        shell.read("f.svg")
    );

    shell.ok("figure p --saved Essay --preset slide --out slide.png");
    let slide = image::open(shell.path("slide.png")).unwrap();
    assert_eq!((slide.width(), slide.height()), (1920, 1080));
}

#[test]
fn a_choice_that_cannot_be_meant_is_named() {
    let shell = Shell::with_project();
    for (options, status, cause) in [
        ("raking --mark 9,9", 2, "has no cell 9,9"),
        ("raking --walk b=none", 2, "the figure has 1 garden"),
        ("raking --save=", 2, "--save needs a name"),
        ("raking --walk sideways", 2, "give answer, none"),
        ("histogram --walk spiral", 2, "takes no --walk"),
        ("raking --walk par:999", 1, "no par raking 999"),
        ("stages --walk moves:N", 1, "rakes the whole garden"),
        ("puzzle --hide poet", 0, "no place for poet"),
    ] {
        let ran = shell.run(&format!(
            "figure p --garden Chequers --out f.svg --view {options}"
        ));
        assert_eq!(ran.status, status, "{options}: {}", ran.messages);
        assert_mentions(&ran.messages, &[cause]);
    }
}
