#!/usr/bin/env python3
"""Times a DTP with 30 direct rules, 5 formulas and 2 look-ups, beside a plain load of as many fields and beside the same
job in the sqlite3 shell. Whole processes with durable commits, in turns; the results must agree."""
import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.dont_write_bytecode = True
from lifecycle import Bench, adso, field, scattered

SOURCE = ([field("DOC", "CHAR", 10), field("ITEM", "NUMC", 4), field("BUYER", "CHAR", 10), field("ARTICLE", "CHAR", 18),
           field("BILLED", "DATS"), field("UNITS", "QUAN", 13, 3), field("NET", "CURR", 17, 2), field("RATE", "DEC", 5, 2)]
          + [field(f"TEXT{n}", "CHAR", 12) for n in range(14)] + [field(f"AMOUNT{n}", "CURR", 17, 2) for n in range(8)])
# The field, its formula, and the same in SQL.
FORMULAS = [
    (field("GROSS", "CURR", 17, 2), "NET * (1 + RATE / 100)", "round(s.NET * (1 + s.RATE / 100.0), 2)"),
    (field("SIZE", "CHAR", 5), "IF(UNITS > 100, 'BULK', 'UNIT')", "iif(s.UNITS > 100, 'BULK', 'UNIT')"),
    (field("LABEL", "CHAR", 20), "LEFT(4, ARTICLE) & '-' & BUYER", "substr(s.ARTICLE, 1, 4) || '-' || s.BUYER"),
    (field("MONTH", "NUMC", 6), "DATE_MONTH(BILLED)", "substr(s.BILLED, 1, 6)"),
    (field("PRICE", "CURR", 17, 2), "ROUND(NET / UNITS, 2)", "round(s.NET * 1.0 / s.UNITS, 2)"),
]
# The provider, its key, the field to read, its rows, and its key's spelling.
LOOKUPS = [("BUYERS", SOURCE[2], field("REGION", "CHAR", 6), 80_000, "B{:07}"),
           ("ARTICLES", SOURCE[3], field("FAMILY", "CHAR", 6), 30_000, "ART-{:08}")]
TARGET = SOURCE + [formula[0] for formula in FORMULAS] + [lookup[2] for lookup in LOOKUPS]
CHECK = ("SELECT count(*), sum(SIZE = 'BULK'), count(DISTINCT LABEL), sum(MONTH), sum(REGION < 'V25'), sum(FAMILY < 'V25'), "
         "cast(round(sum(GROSS) / count(*), 1) * 10 AS INTEGER), cast(round(sum(PRICE) / count(*), 1) * 10 AS INTEGER) FROM ")


def model():
    rules = [{"target": f["name"], "kind": "direct", "source": f["name"]} for f in SOURCE]
    rules += [{"target": f["name"], "kind": "formula", "formula": formula} for f, formula, _ in FORMULAS]
    rules += [{"target": value["name"], "kind": "lookup", "provider": name, "field": value["name"],
               "keys": [{"field": key["name"], "value": key["name"]}]} for name, key, value, *_ in LOOKUPS]
    ends = {"source": "FILE", "target": "SALES"}
    return [{"type": "dataSource", "name": "FILE", "logicalSystem": "LOCAL", "fields": SOURCE},
            adso("SALES", TARGET, ("DOC", "ITEM")), {"type": "transformation", "name": "RULES", "rules": rules, **ends},
            {"type": "dtp", "name": "LOAD", **ends}, *(adso(name, [key, value], [key["name"]]) for name, key, value, *_ in LOOKUPS)]


def columns(fields):
    return ", ".join(f"{f['name']} {'REAL' if 'decimals' in f else 'TEXT'}" for f in fields)


def shell_job(source):
    """The file goes into a temporary table in memory, and the result into a table without a key: the shell's best case."""
    values = [f"s.{f['name']}" for f in SOURCE] + [formula[2] for formula in FORMULAS] + [lookup[2]["name"] for lookup in LOOKUPS]
    joins = " ".join(f"CROSS JOIN {name} USING ({key['name']})" for name, key, *_ in LOOKUPS)
    return ["PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY; PRAGMA cache_size = -65536; BEGIN",
            f"CREATE TEMP TABLE s({columns(SOURCE)})", f".import --csv --skip 1 --schema temp {source} s",
            f"INSERT INTO SALES SELECT {', '.join(values)} FROM s {joins}; COMMIT"]


def prepare(bench):
    bench.start(*model())
    setup = [f"CREATE TABLE SALES({columns(TARGET)})"]
    for name, key, value, rows, spelling in LOOKUPS:
        file = bench.write(f"{name}.csv", [key, value], (f"{spelling.format(n)},V{n % 50:02}\n" for n in range(rows)))
        bench.call("load", name, file, "--activate")
        setup += [f"CREATE TABLE {name}({columns([key, value])}, PRIMARY KEY ({key['name']})) WITHOUT ROWID",
                  f".import --csv --skip 1 {file} {name}"]
    subprocess.run(["sqlite3", bench.folder / "peer.db", *setup], check=True)
    draw = bench.random.randrange
    rests = [",".join([f"T{draw(10**6)}" for _ in range(14)] + [f"{draw(10**6) / 100:.2f}" for _ in range(8)]) for _ in range(10007)]
    return bench.write("source.csv", SOURCE, (
        f"{9000000000 + n // 5},{n % 5 + 1:04},B{draw(80000):07},ART-{draw(30000):08},2026{draw(1, 13):02}{draw(1, 29):02},"
        f"{draw(1, 900)},{draw(10**7) / 100:.2f},{(19, 7, 5.5)[draw(3)]},{rests[n % len(rests)]}\n"
        for n in scattered(bench.rows, bench.rows)))


def timed(original, words):
    """Runs on a fresh copy, which `words` calls COPY."""
    copy = original.with_name("copy-" + original.name)
    shutil.copyfile(original, copy)
    os.sync()
    start = time.perf_counter()
    subprocess.run([copy if word == "COPY" else word for word in words], check=True, capture_output=True)
    return time.perf_counter() - start, copy


def output(*words):
    return subprocess.run(words, check=True, capture_output=True, text=True).stdout


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tributary", default="build/release/tributary")
    parser.add_argument("--rows", type=int, default=1_000_000)
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    program = arguments.tributary
    with tempfile.TemporaryDirectory() as name:
        bench = Bench(program, Path(name), arguments.rows)
        source, plain = prepare(bench), bench.folder / "plain.csv"
        times = {"DTP": [], "plain load": [], "sqlite3 shell": []}
        for run in range(arguments.runs):
            seconds, ours = timed(bench.project, [program, "run", "COPY", "LOAD", "--file", source])
            times["DTP"].append(seconds)
            seconds, peer = timed(bench.folder / "peer.db", ["sqlite3", "COPY", *shell_job(source)])
            times["sqlite3 shell"].append(seconds)
            if run == 0:
                found = output(program, "sql", ours, CHECK + "inbound.SALES").splitlines()[-1]
                if found != (expected := output("sqlite3", "-csv", peer, CHECK + "SALES").strip()):
                    sys.exit(f"the results differ: {found} against {expected}")
                rows = output(program, "show", ours, "SALES", "--table", "inbound").splitlines(keepends=True)
                plain.write_text("".join(row.split(",", 4)[4] for row in rows))
            times["plain load"].append(timed(bench.project, [program, "load", "COPY", "SALES", plain])[0])
        median = {label: statistics.median(values) for label, values in times.items()}
        for label, seconds in median.items():
            print(f"{label:14} {seconds:7.3f} s")
        print(f"DTP / plain load    {median['DTP'] / median['plain load']:5.2f}  (at most 1.5)")
        print(f"sqlite3 shell / DTP {median['sqlite3 shell'] / median['DTP']:5.2f}  (at least 2)")


if __name__ == "__main__":
    main()
