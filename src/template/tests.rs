use std::collections::HashSet;

use super::*;
use crate::analysis::Reports;
use crate::cancel::Cancel;
use crate::garden::{Mechanic, Size};
use crate::generate::{Recipe, Run};

impl World {
    /// The first world of a project that has Temple day's, as most tests' projects do.
    pub const FIRST: Self = Self(1);
}

/// Strict pebbles, then strict ripple stones, then a free world of bands.
fn winter() -> Template {
    let mut template = Template::blank();
    template.add();
    template.add();
    let rules = [Mechanic::Pebbles, Mechanic::Ripple, Mechanic::Bands];
    for (world, rule) in template.clone().worlds().zip(rules) {
        template.edit(world, |outline| {
            outline.name = format!("Winter {rule}");
            outline.brings = vec![rule];
            outline.is_strict = rule != Mechanic::Bands;
            outline.set_smallest(Size::known(6, 6));
        });
    }
    template
}

#[test]
fn temple_day_has_72_slots_and_76_extras() {
    let temple = Template::default();
    let outlines = || temple.outlines().iter();
    assert_eq!(outlines().map(|it| it.slots.len()).sum::<usize>(), 72);
    assert_eq!(outlines().map(|it| it.extras).sum::<usize>(), 76);
}

#[test]
fn temple_days_worlds_have_the_presets_that_ship_with_the_library() {
    let temple = Template::default();
    let mut presets = Vec::new();
    for world in temple.worlds() {
        let number = temple.number(world) as u8;
        presets.extend(
            temple
                .presets(world)
                .into_iter()
                .map(|it| (number, it.recipe)),
        );
    }
    assert_eq!(presets, Recipe::presets().collect::<Vec<_>>());
}

#[test]
fn a_slot_gets_the_preset_for_its_role_and_its_rule() {
    let temple = Template::default();
    let recipe =
        |number, role, rule| temple.recipe_for(temple.numbered(number).unwrap(), role, rule);
    assert_eq!(recipe(1, Role::Combination, None).name, "Dawn");
    assert_eq!(recipe(4, Role::Calm, None).name, "Afternoon grooves");
    let pebbles = Some(Mechanic::Pebbles);
    assert_eq!(recipe(4, Role::Calm, pebbles).name, "Afternoon pebbles");
    assert_eq!(recipe(6, Role::Combination, None).name, "Dusk combination");
    assert_eq!(recipe(2, Role::Trap, None).filters.trap_percent, 50);
    assert_eq!(recipe(2, Role::Capstone, None).filters.trap_percent, 0);
}

#[test]
fn what_a_worlds_own_presets_make_suits_its_slots() {
    let winter = winter();
    let cancel = Cancel::default();
    for world in winter.worlds() {
        let mut roles = vec![Role::Application];
        if world != winter.first() {
            roles.push(Role::Combination);
        }
        for role in roles {
            let mut made = Vec::new();
            let run = Run::new(winter.recipe_for(world, role, None), 1, 2);
            run.go(&mut HashSet::new(), &cancel, |found, _| made.extend(found))
                .unwrap();
            assert_eq!(made.len(), 2);
            for draft in made.iter().map(|candidate| &candidate.garden) {
                let assessment = Reports::default().assess_draft(draft, &cancel);
                let assessment = assessment.unwrap().unwrap();
                assert!(winter.suits(world, role, draft, &assessment), "{role}");
                assert_eq!(winter.combines(draft), role == Role::Combination);
            }
        }
    }
}

#[test]
fn a_rules_preset_needs_no_rule_that_is_taught_later() {
    let mut template = Template::default();
    let afternoon = template.numbered(4).unwrap();
    template.edit(afternoon, |outline| {
        outline.brings.push(Mechanic::Ichimatsu);
    });
    let kind = |rule| {
        let recipe = template.recipe_for(afternoon, Role::Application, Some(rule));
        recipe.kind
    };
    assert_eq!(kind(Mechanic::Ring), crate::generate::Kind::Grooves);
    assert_eq!(kind(Mechanic::Ichimatsu), crate::generate::Kind::Free);
}

#[test]
fn a_rule_is_brought_by_one_world_only() {
    let mut temple = Template::default();
    let dawn = temple.first();
    temple.edit(dawn, |outline| outline.brings.push(Mechanic::Pebbles));
    assert_eq!(temple.bringing(Mechanic::Pebbles), Some(dawn));
    let afternoon = temple.outline(temple.numbered(4).unwrap());
    assert_eq!(afternoon.brings, [Mechanic::Grooves, Mechanic::Ring]);
}

#[test]
fn a_template_is_read_back_and_a_senseless_one_is_refused_by_name() {
    let winter = winter();
    let json = serde_json::to_string(&winter).unwrap();
    assert_eq!(serde_json::from_str::<Template>(&json).unwrap(), winter);

    let faults = [
        ("\"ripple\"", "\"pebbles\"", "brings pebbles a second time"),
        ("\"ripple\"", "\"waves\"", "there is no rule \"waves\""),
        ("\"capstone\"", "\"daily\"", "has a slot for the role"),
        ("\"6x6\"", "\"9x9\"", "smallest size that is over"),
        (json.as_str(), "[]", "there must be 1 to 24 worlds"),
    ];
    for (old, new, cause) in faults {
        let error = serde_json::from_str::<Template>(&json.replace(old, new)).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_world_never_needs_more_rakings_than_there_are_gardens() {
    assert_eq!(Opening::TwoThirds.needed(10, 5), 7);
    assert_eq!(Opening::WholePath.needed(10, 5), 10);
    assert_eq!(Opening::After(12).needed(10, 5), 12);
    assert_eq!(Opening::After(40).needed(10, 5), 15);
}
