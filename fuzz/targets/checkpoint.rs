//! Merges up to three checkpoints, separated by NULs. Each is tried as it is, and with its checksum
//! made right, so that the fuzzer gets past that.
#![no_main]

use queens::{ErrorKind, Merge, Problem};
use std::time::Duration;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut merge = Merge::new();
    for text in input.splitn(3, |&byte| byte == 0) {
        let body = &text[..text
            .windows(6)
            .rposition(|word| word == b"crc32 ")
            .unwrap_or(text.len())];
        let sealed = [body, format!("crc32 {:08x}\n", crc32(body)).as_bytes()].concat();
        for text in [text, &sealed] {
            let before = merge.progress();
            if let Err(error) = merge.add_text("file", text) {
                assert!(
                    matches!(error.kind(), ErrorKind::Parse | ErrorKind::InvalidArgument),
                    "{error}"
                );
                assert_eq!(merge.progress(), before);
            }
        }
    }
    let progress = merge.progress();
    if progress.started == 0 {
        return assert!(merge.total(None).is_err());
    }
    assert!(progress.finished <= progress.started && progress.started <= progress.shards);
    assert!((0.0..=1.0).contains(&progress.fraction));
    assert_eq!(
        merge.missing().unwrap().is_empty(),
        progress.finished == progress.shards
    );

    let mut options = Problem::new(0).unwrap();
    options.set_threads(1).unwrap();
    options.set_time_limit(Some(Duration::from_millis(1)));
    options.set_unique(input.len() % 2 == 1);
    let total = merge.total(Some(&options));
    assert!(total.is_err() || progress.finished == progress.shards);
    // A wrong sum under a right checksum passes for a miscount. No other internal error may come of
    // a file.
    for error in [
        total.err(),
        merge.report(Some(&options)).err(),
        merge.verify(Some(&options)).err(),
        merge.check_units(1, Some(&options)).err(),
    ]
    .into_iter()
    .flatten()
    {
        assert!(
            error.kind() != ErrorKind::Internal
                || error.to_string().starts_with("the total is wrong"),
            "{error}"
        );
    }
});

fn crc32(bytes: &[u8]) -> u32 {
    let mut crc = u32::MAX;
    for bit in bytes
        .iter()
        .flat_map(|&byte| (0..8).map(move |at| u32::from(byte >> at)))
    {
        crc = (crc >> 1) ^ (((crc ^ bit) & 1) * 0xedb8_8320);
    }
    !crc
}
