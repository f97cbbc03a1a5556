//! How long a bot may think, by the processor time of its thread, so that other work takes none of it.

use std::time::{Duration, Instant};

use rustix::time::{ClockId, clock_gettime};

#[derive(Clone, Copy)]
pub enum Budget {
    Time(Duration),
    Iterations(u32),
}

impl Budget {
    /// A closure that says when the budget, counted from now, is spent.
    pub fn start(self) -> Box<dyn FnMut() -> bool> {
        match self {
            Self::Iterations(count) => {
                let mut left = 0..count;
                Box::new(move || left.next().is_none())
            }
            Self::Time(time) => {
                // Reading the processor time is slow, so it waits until the wall clock says that it may be up.
                let (end, mut next_look) = (processor_time() + time, Instant::now() + time);
                Box::new(move || {
                    Instant::now() >= next_look && {
                        let left = end.saturating_sub(processor_time());
                        next_look = Instant::now() + left;
                        left.is_zero()
                    }
                })
            }
        }
    }
}

fn processor_time() -> Duration {
    let time = clock_gettime(ClockId::ThreadCPUTime);
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}
