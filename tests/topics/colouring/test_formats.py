"""Graph files that are no plain edge list, and edge lists that hide a trap."""

import pytest

from pactui.cli.main import main
from pactui.errors import InputError
from pactui.topics.colouring.files import parse_graph_file, read_graph
from pactui.topics.colouring.notation import parse_graph
from pactui.topics.colouring.setup import ColouringSetup
from tests.workbooks import save_xlsx

BANNER = "%%MatrixMarket matrix coordinate real general\n% a path\n"


def shape(graph):
    return set(graph.names), {frozenset(graph.names[i] for i in edge) for edge in graph.edges}


@pytest.mark.parametrize(
    ("text", "graph"),
    [
        ('*Vertices 3\n1 "Old Town" 0.1 0.2\n2 "b"\n*Arcs\n1 2 1.5\n', '"Old Town"-b 3'),
        ("*Network roads\n*vertices 4\n*Edgeslist\n1 2 3\n", "2-1-3 4"),
        ("*Vertices 3\n*Matrix\n0 1 0\n1 0 1\n0 1 0", "1-2-3"),
        ("1 First stop\n2 Last\n3\n#\n1 2 by bus\n", '"First stop"-Last 3'),
        ("1 same\n2 same\n#\n2 1\n", "1-2"),
        ("1 2\n2 3\n#\n2 1\n", "1-2-3"),
        ("#\n1 2\n#\n2 3\n", "1-2-3"),
        (BANNER + "4 4 4\n1 1 2.0\n2 1 -1\n3 2 0.5\n4 3 0.0\n", "1-2-3 4"),
        ("0 1 0\n1 0 1\n0 1 0", "1-2-3"),
        ("[[0, 1, 0],\n [1, 0, 0],\n [0, 0, 0]]", "1-2 3"),
        (",a,b,c\na,0,1,0\nb,1,0,1\nc,0,1,0", "a-b-c"),
        ("a b c d\n0 7 0 0\n0 0 2.5 0\n0 0 0 0\n0 0 0 0", "a-b-c d"),
        (",0,1,2\n0,0,1,0\n1,1,0,1\n2,0,1,0", "0-1-2"),
        ("0 1 5\n1 2 1\n2 0 1", "0-1-2-0"),
        ("Art (101),5 Elm Road\n5 Elm Road,Room #2", '"Art (101)"-"5 Elm Road"-"Room #2"'),
        ("Art (101);Latin [b];3\nLatin [b];Greek;1", '"Art (101)"-"Latin [b]"-Greek'),
        ("a,\tb\nb,\tc", "a-b-c"),
        ("a,b (5)\nb,c (1)", "a-b-c"),
        ("Rye,Oats\noats,Corn\nCORN,rye", "Rye-Oats-Corn-Rye"),
        ("Rye,Oats\nRye.,Corn\nＲｙｅ,Figs", "Oats-Rye-Corn Rye-Figs"),
        ("1.25 2.5\n1.250 3.5", '"1.25"-"2.5" "1.250"-"3.5"'),
        ("A a\na B\nTOP top", "A-a-B TOP-top"),
        ("Lo\u0302 Caen\nL\u00f4 Vire", "Caen-L\u00f4-Vire"),
        ("Lo\u0302-Caen\nL\u00f4-Vire", "Caen-Lo\u0302-Vire"),
    ],
)
def test_each_format_gives_the_right_graph(text, graph):
    assert shape(parse_graph_file(text).graph) == shape(parse_graph(graph))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('<?xml version="1.0"?>\n<graphml>\n</graphml>', "this is GraphML"),
        ("<gexf>\n</gexf>", "this is GEXF"),
        ('{\n"nodes": [1, 2],\n"links": []\n}', "this is JSON"),
        ("graph [\nnode [\nid 1\n]\n]", "this is GML"),
        ("graph G {\na -- b;\n}", "this is Graphviz DOT"),
        ("strict digraph{a->b}", "this is Graphviz DOT"),
        ("graph TD\na --> b", "this is Mermaid"),
        ("LEDA.GRAPH\nstring\nint\n-2\n2", "this is LEDA"),
        ("DL n=2\ndata:\n1 2", "this is UCINET"),
        ("nodedef>name\na\nb", "this is GDF"),
        (">>graph6<<Cw", "this is graph6"),
        ("%%MatrixMarket matrix array real general\n2 2\n0\n1\n1\n0", "dense Matrix Market"),
        (BANNER + "2 3 1\n1 2", "as many rows as columns"),
        ("*Vertices 2\n*Edges\n1 3", "promises 2 vertices"),
        ("1 a\n2 b\n#\n1 3", "listed above the #"),
        ("0 1 0\n1 1 0\n0 0 0", "vertex 2 is joined to itself"),
    ],
)
def test_a_format_that_is_not_read_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_graph_file(text)


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("source\nRye\nOats", "lost a column"),
        ("Rye,\nOats,\nCorn,", "lost a column"),
        ("source,weight\n1,5\n2,7", "names only one end of an edge"),
        ("1,2\n2,\n3,1", "Only one vertex is named on line 2"),
        ("Rye,Oats\nrye,Corn", "Read rye as Rye"),
        ("A b\na b", "different vertices: A and a"),
        ("0 1 0\n0 0 1\n0 0 0", "not symmetric"),
    ],
)
def test_a_doubt_is_noted(text, note):
    assert note in " ".join(parse_graph_file(text).notes)


def test_edges_come_from_a_sheet(tmp_path):
    sheets = {"Notes": [["hello"]], "Roads": [["from", "to"], [1, 2], [2, 3]]}
    path = str(save_xlsx(tmp_path / "a.xlsx", sheets))
    setup = ColouringSetup.read({"file": path, "sheet": "Roads"})
    assert setup.source().graph == parse_graph("1-2-3")
    assert setup.overridden({"file": path}).sheet is None


def test_the_encoding_is_named_and_can_be_given(tmp_path, capsys):
    path = tmp_path / "roads.csv"
    path.write_bytes("Łódź,Płock\n".encode("cp1250"))
    assert "Read as Windows-1252" in read_graph(str(path)).notes[0]
    assert main(["colour", str(path), "--encoding", "cp1250"]) == 0
    assert "Płock" in capsys.readouterr().out


def test_a_dnf_may_name_the_vertices():
    named, numbered = (
        ColouringSetup.read({"graph": "Rye-Oats", "k": 2, "dnf": dnf}).attempt()
        for dnf in ("Oats | Rye", "x2 | x1")
    )
    assert named.colours == numbered.colours
