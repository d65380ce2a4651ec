//! Saving reports straight into a project's folder, for a server that has no window.

use std::sync::Arc;

use super::Parcel;
use crate::cancel::Cancel;
use crate::project::{Filed, Received};
use crate::store::{Store, StoreError};
use crate::writing::RealDisk;

/// A project that reports are saved into.
///
/// It is read again only when a save meets a file that someone else has changed. Reading it for each
/// report would keep it locked for most of the time.
pub struct Filing(pub Store);

impl Filing {
    /// Saves the reports, and only then acknowledges them. It returns those of new testers.
    pub fn file(&mut self, parcels: Vec<Parcel>) -> Result<Vec<Arc<Received>>, StoreError> {
        let saved = match self.save(&parcels) {
            Err(StoreError::ChangedOutside(_)) => {
                self.0 = Store::open(self.0.root().ok_or(StoreError::NoFolder)?)?;
                self.save(&parcels)
            }
            other => other,
        };
        let newcomers = saved?;
        parcels.into_iter().for_each(Parcel::acknowledge);
        Ok(newcomers)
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
