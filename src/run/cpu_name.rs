//! What this machine's CPU is called, for the record of a count.

use std::env::consts::ARCH;
use std::fmt::{self, Write};

/// The architecture, and on Linux the model: "x86_64 AMD EPYC (cpu family 26) (model 2)".
pub(crate) fn write_cpu_name(out: &mut impl Write) -> fmt::Result {
    out.write_str(ARCH)?;
    #[cfg(target_os = "linux")]
    if let Some(text) = super::system_file::read(&["/proc/cpuinfo"], &mut [0; 1024]) {
        write_model(out, text)?;
    }
    Ok(())
}

/// Lines of `cpuinfo` are `KEY : VALUE`. A virtual machine's name for its CPU may be vague, and Arm
/// has none, so the numbers that identify the design follow it.
#[cfg(target_os = "linux")]
fn write_model(out: &mut impl Write, cpuinfo: &str) -> fmt::Result {
    let value_of = |key: &str| {
        let mut fields = cpuinfo.lines().filter_map(|line| line.split_once(':'));
        let (_, value) = fields.find(|(found, _)| found.trim() == key)?;
        Some(value.trim())
    };
    if let Some(name) = value_of("model name").or_else(|| value_of("cpu")) {
        write!(out, " {name}")?;
    }
    for key in ["cpu family", "model", "CPU implementer", "CPU part"] {
        if let Some(value) = value_of(key) {
            write!(out, " ({key} {value})")?;
        }
    }
    Ok(())
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    fn model(cpuinfo: &str) -> String {
        let mut name = String::new();
        super::write_model(&mut name, cpuinfo).unwrap();
        name
    }

    #[test]
    fn each_architecture_has_its_own_lines() {
        assert_eq!(
            model("processor\t: 0\ncpu family\t: 25\nmodel\t\t: 1\nmodel name\t: AMD EPYC 7763\n"),
            " AMD EPYC 7763 (cpu family 25) (model 1)"
        );
        assert_eq!(
            model("processor\t: 0\nCPU implementer\t: 0x41\nCPU part\t: 0xd40\n"),
            " (CPU implementer 0x41) (CPU part 0xd40)"
        );
        assert_eq!(model("processor\t: 0\ncpu\t\t: POWER9\n"), " POWER9");
        assert_eq!(model(""), "");
    }
}
