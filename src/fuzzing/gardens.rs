//! Files of gardens and poems, as they are imported.

use proptest::prelude::*;

use super::{JSON_PIECES, damaged, seeded};
use crate::exchange::import;
use crate::exchange::tests::{JSON, POEMS, TEXT};
use crate::project::Project;
use crate::store::{Changes, Contents};
use crate::textfile::Source;

fn damaged_file() -> impl Strategy<Value = Vec<u8>> {
    let files = [
        TEXT,
        JSON,
        POEMS,
        include_str!("../../tests/cases/campaign.json"),
        include_str!("../../tests/cases/proto_gardens.json"),
    ];
    let pieces = [
        JSON_PIECES,
        &["```", "O", "#", "h", "v", "name: ", "gate: "],
    ]
    .concat();
    damaged(files.map(str::to_owned).into(), &pieces)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_file_is_refused_by_name_or_gives_what_can_be_saved(bytes in damaged_file()) {
        let outcome = Source::decode("damaged", &bytes)
            .and_then(|source| import(&Project::default(), &[source]));
        match outcome {
            Err(error) => prop_assert!(error.to_string().starts_with("damaged")),
            Ok((project, _)) => {
                let none = Contents::default();
                let contents = Contents { project, ..Contents::default() };
                let read_back = Changes::between(&none, &contents).applied_to(&none);
                prop_assert_eq!(read_back, Ok(contents));
            }
        }
    }
}
