//! One readable game of each mix. A change in a rule or in its words shows here as a change in the story.

use crate::play::mixes::Mix;
use crate::play::support::{RandomPlayer, Table};
use foeman_engine::battle::PlayerView;

pub fn compare(mix: &Mix) {
    let (table, mut player) = (Table::new(mix, 2), RandomPlayer::new(2));
    let (mut transcript, mut lines_told, mut last_prompt) = (Vec::new(), 0, String::new());
    for _ in 0..50 {
        let game = table.open();
        for line in game.whole_journal().skip(lines_told) {
            let secret = if line.secret { "(secret) " } else { "" };
            transcript.push(format!("    {secret}{}", line.sentence(&game.game)));
            lines_told += 1;
        }
        let prompt = PlayerView::of(&game.game, &game.sitting).script();
        transcript.extend(prompt.lines().filter(|it| !last_prompt.contains(it)).map(String::from));
        last_prompt = prompt;
        if game.sitting.waiting().is_none() {
            break;
        }
        let id = player.choose(&game);
        table.tap(&id);
        transcript.push(format!("> {id}"));
    }
    insta::assert_snapshot!(mix.name, transcript.join("\n"));
}
