//! Names that are one thing or many, and the verbs that agree with them.

use foeman_engine::words::Number;

#[test]
fn a_name_is_one_thing_or_many_by_its_chief_noun() {
    let many = "Grenadiers; Chariots; 95th Rifles; Foresters II; Knights 2; Hussars/1; Spearmen; Swiss; \
        Knights of the Rose; Risen Dead; Psiloi; Triarii; Zulus; Askaris; Boyz; Pike and Shot; Les Bleus & Co; \
        Lord Lovat’s Scouts; Greys (heavy); The Buffs; Rifles B; T-34s; GUARDS; Portuguese; King Tigers";
    let one = "Alpha; Gun Team; Vickers; 1st Line; Militia; II Corps; Colossus; Achilles; Captain Jones; Sgt. Peters; \
        Ney’s force; Barrell’s; Lord of the Marches; Blades General; Wilhelm von Ems; Sorceress; Fritz; \
        MG (two men); Heavy Battery; 2; Rifles HQ; ( ; é";
    for (names, number) in [(many, Number::Many), (one, Number::One)] {
        names.split("; ").for_each(|name| assert_eq!(Number::of(name), number, "{name}"));
    }
}

#[test]
fn only_the_first_word_of_a_phrase_is_turned() {
    let phrases = "is sent; has guns; does not come; goes; tries to spot; lies in wait; passes; watches; \
        reacts, firing; charges Guards; loses; can’t see; may come on";
    let turned: Vec<_> = phrases.split("; ").map(|it| Number::Many.verb(it)).collect();
    assert_eq!(
        turned.join("; "),
        "are sent; have guns; do not come; go; try to spot; lie in wait; pass; watch; \
        react, firing; charge Guards; lose; can’t see; may come on"
    );
}
