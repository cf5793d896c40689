//! No module of the engine imports one that imports it. Between crates, the compiler sees to that.

use petgraph::algo::tarjan_scc;
use petgraph::graph::DiGraph;
use std::fs;
use std::path::Path;

/// All the code in a file, or in a folder and those within it.
fn code(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(folder) => folder.map(|entry| code(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path)
            .unwrap()
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"))
            .collect(),
    }
}

/// Whether some code has `crate::module`, or has the module in a `crate::{…}`.
fn imports(code: &str, module: &str) -> bool {
    let starts_with_it = |path: &str| {
        path.trim().split(|it: char| !it.is_alphanumeric() && it != '_').next() == Some(module)
    };
    code.split("crate::").skip(1).any(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split(';').next().unwrap().split(',').any(starts_with_it),
        None => starts_with_it(rest),
    })
}

/// The groups of modules, given as names and code, that import one another.
fn cycles(modules: &[(String, String)]) -> Vec<Vec<&str>> {
    let mut graph = DiGraph::<&str, ()>::new();
    let nodes: Vec<_> = modules.iter().map(|it| graph.add_node(&it.0)).collect();
    for (&from, (_, code)) in nodes.iter().zip(modules) {
        for (&to, _) in nodes.iter().zip(modules).filter(|(_, (name, _))| imports(code, name)) {
            graph.add_edge(from, to, ());
        }
    }
    let groups = tarjan_scc(&graph).into_iter().filter(|group| group.len() > 1);
    groups.map(|group| group.into_iter().map(|it| graph[it]).collect()).collect()
}

#[test]
fn no_modules_import_one_another() {
    for name in ["base", "model", "kernel", "doctrines", "battle", "engine"] {
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../{name}/src"));
        let paths = fs::read_dir(source).unwrap().map(|entry| entry.unwrap().path());
        let modules: Vec<_> =
            paths.map(|it| (it.file_stem().unwrap().to_str().unwrap().into(), code(&it))).collect();
        assert!(modules.len() > 3);
        assert_eq!(cycles(&modules), [[""; 0]; 0], "in {name}");
    }
}

#[test]
fn a_cycle_through_several_modules_is_found() {
    let modules = [
        ("a", "use crate::b::X;"),
        ("b", "use crate::{ab, c};"),
        ("c", "crate::a::f()"),
        ("ab", ""),
    ];
    assert_eq!(cycles(&modules.map(|it| (it.0.into(), it.1.into()))), [["c", "b", "a"]]);
}
