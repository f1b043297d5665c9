//! A Gomocup manager's lines: the brain answers in the protocol's words, and lives on.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Any time that the input asks for is taken back before the next line.
    let text = String::from_utf8_lossy(bytes).replace(['\r', '\n'], "\n");
    let script: String = text
        .lines()
        .map(
            |line| match line.to_ascii_uppercase().contains("TIMEOUT_TURN") {
                true => format!("{line}\nINFO timeout_turn 0\n"),
                false => format!("{line}\n"),
            },
        )
        .collect();
    let script = format!("INFO timeout_turn 0\n{script}");
    let mut replies = Vec::new();
    parlour::pbrain::serve(std::io::Cursor::new(script), &mut replies, Some(0), None).unwrap();
    for reply in String::from_utf8(replies).unwrap().lines() {
        let is_move = reply.split(' ').all(|point| {
            let numbers = point.split(',').map(|part| part.parse::<u8>().is_ok());
            numbers.eq([true, true])
        });
        let is_known = ["OK", "SWAP", "ERROR ", "UNKNOWN ", "FORBID ", "name="]
            .iter()
            .any(|word| reply.starts_with(word));
        assert!(is_move || is_known, "{reply}");
    }
});
