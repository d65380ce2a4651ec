//! Saving reports straight into a project's folder, for a server that has no window.

use std::sync::Arc;

use super::Parcel;
use crate::cancel::Cancel;
use crate::project::{Filed, Received};
use crate::store::{Store, StoreError};
use crate::writing::RealDisk;

/// A project that reports are saved into.
///
/// It is read again only when someone else may have changed a file that matters. Reading it for each
/// report would keep it locked for most of the time.
pub struct Filing(pub Store);

impl Filing {
    /// Saves the reports, and only then acknowledges them. It returns those of new testers.
    pub fn file(&mut self, parcels: Vec<Parcel>) -> Result<Vec<Arc<Received>>, StoreError> {
        // A report that seems to be here already is written nowhere, so no save would notice if its
        // file had gone, as it does with a change of branch.
        let mut inbox = self.0.saved().inbox.clone();
        if parcels
            .iter()
            .any(|it| inbox.add(&it.received) == Filed::Known)
        {
            self.read_again()?;
        }
        let mut saved = self.save(&parcels);
        if matches!(saved, Err(StoreError::ChangedOutside(_))) {
            self.read_again()?;
            saved = self.save(&parcels);
        }
        let newcomers = saved?;
        parcels.into_iter().for_each(Parcel::acknowledge);
        Ok(newcomers)
    }

    fn read_again(&mut self) -> Result<(), StoreError> {
        self.0 = Store::open(self.0.root().ok_or(StoreError::NoFolder)?)?;
        Ok(())
    }

    fn save(&mut self, parcels: &[Parcel]) -> Result<Vec<Arc<Received>>, StoreError> {
        let mut contents = self.0.saved().clone();
        let mut newcomers = Vec::new();
        for parcel in parcels {
            if contents.inbox.add(&parcel.received) == Filed::Added {
                newcomers.push(parcel.received.clone());
            }
        }
        self.0.save(&contents, &mut RealDisk, &Cancel::default())?;
        Ok(newcomers)
    }
}
