#!/usr/bin/env python3
"""Times the life cycle of requests through the command line: whole processes, with durable commits.

Each workload checks its row counts, and prints seconds and peak memory for each step.
"""
import argparse
import json
import math
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def field(name, kind, length=None, decimals=None, **more):
    sizes = {"length": length, "decimals": decimals}
    return {"name": name, "type": kind, **{k: v for k, v in sizes.items() if v is not None}, **more}


SALES = [
    field("INVOICE", "CHAR", 10), field("LINE", "NUMC", 4), field("BUYER", "CHAR", 10), field("ARTICLE", "CHAR", 18),
    field("STORE", "CHAR", 4), field("CHANNEL", "CHAR", 1), field("BILLED", "DATS"), field("CURRENCY", "CUKY"),
    field("UNITS", "QUAN", 17, 3), field("NET", "CURR", 17, 2), field("TAX", "CURR", 17, 2),
]


def adso(name, fields=SALES, keys=("INVOICE", "LINE"), **options):
    return {"type": "adso", "name": name, "fields": fields, "keys": list(keys), **options}


def flow(source, target, names, mode):
    rules = [{"target": name, "kind": "direct", "source": name} for name in names]
    ends = {"source": source, "target": target}
    return [{"type": "transformation", "name": f"T_{target}", "rules": rules, **ends},
            {"type": "dtp", "name": f"TO_{target}", "mode": mode, **ends}]


def scattered(count, rows):
    """`count` different numbers below `rows`, in no useful order and without a list of them in memory."""
    stride = int(rows * 0.618)
    while math.gcd(stride, rows) != 1:
        stride += 1
    return (index * stride % rows for index in range(count))


class Bench:
    def __init__(self, program, folder, rows):
        self.program, self.folder, self.rows = program, folder, rows
        self.project = folder / "bench.trib"
        self.random = random.Random(7)

    def write(self, name, fields, lines):
        path = self.folder / name
        with open(path, "w") as file:
            file.write(",".join(f["name"] for f in fields) + "\n")
            file.writelines(lines)
        return path

    def sales(self, name, numbers):
        draw = self.random.randrange
        rests = [f"B{draw(80000):07},ART-{draw(30000):08},S{draw(60):03},{'WRP'[draw(3)]},2026{draw(1, 13):02}"
                 f"{draw(1, 29):02},{('EUR', 'GBP')[draw(2)]},{draw(1, 900)},{draw(10**7) / 100:.2f},"
                 f"{draw(10**6) / 100:.2f}\n" for _ in range(100003)]
        return self.write(name, SALES, (f"{9000000000 + n // 5},{n % 5 + 1:04},{rests[n % len(rests)]}" for n in numbers))

    def call(self, command, *arguments):
        words = [self.program, command, self.project, *map(str, arguments)]
        return subprocess.run(words, check=True, capture_output=True, text=True).stdout

    def model(self, *objects):
        path = self.folder / "model.json"
        path.write_text(json.dumps({"format": 1, "languages": ["en"], "objects": objects}))
        return path

    def start(self, *objects):
        self.project.unlink(missing_ok=True)
        self.call("new")
        self.call("apply", self.model(*objects))

    def step(self, label, command, *arguments):
        os.sync()
        start = time.perf_counter()
        process = subprocess.Popen([self.program, command, self.project, *map(str, arguments)],
                                   stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
        message = process.stderr.read()
        _, status, usage = os.wait4(process.pid, 0)
        if status != 0:
            sys.exit(f"{label}: {message.decode()}")
        print(f"  {label:44} {time.perf_counter() - start:8.3f} s {usage.ru_maxrss / 1024:6.0f} MB", flush=True)

    def expect(self, table, rows):
        found = int(self.call("sql", f"SELECT count(*) FROM {table}").split()[1])
        if found != rows:
            sys.exit(f"{table} has {found} rows, not {rows}")


def steps(bench):
    """Load, activation, a grid's pages and rollback, one at a time."""
    rows = bench.rows
    bench.start(adso("SALES"))
    for label, count in (("all rows", rows), ("10% changed", rows // 10), ("1,000 changed", 1000)):
        bench.step(f"load, {label}", "load", "SALES", bench.sales("sales.csv", scattered(count, rows)))
        bench.step(f"activate, {label}", "activate", "SALES")
    bench.expect("SALES", rows)
    subprocess.run([Path(bench.program).parent / "tests" / "pages_bench", bench.project, "SALES"], check=True)
    for label in ("1,000 changed", "10% changed", "all rows"):
        bench.step(f"roll back, {label}", "rollback", "SALES")
    bench.expect("SALES", 0)


def flows(bench):
    """DTPs with transformations."""
    sums = [field("BUYER", "CHAR", 10), field("CURRENCY", "CUKY"), field("NET", "CURR", 17, 2, update="sum")]
    source = {"type": "dataSource", "name": "FILE", "logicalSystem": "LOCAL", "fields": SALES}
    bench.start(source, adso("SALES"), adso("TOTALS", sums, ("BUYER", "CURRENCY")),
                *flow("FILE", "SALES", [f["name"] for f in SALES], "full"),
                *flow("SALES", "TOTALS", [f["name"] for f in sums], "delta"))
    for label, count in (("all rows", bench.rows), ("10% changed", bench.rows // 10)):
        file = bench.sales("sales.csv", scattered(count, bench.rows))
        bench.step(f"file DTP and activation, {label}", "run", "TO_SALES", "--file", file, "--activate")
        bench.step(f"delta DTP into sums, {label}", "run", "TO_TOTALS", "--activate")
    if bench.call("sql", "SELECT sum(NET) AS N FROM SALES") != bench.call("sql", "SELECT sum(NET) AS N FROM TOTALS"):
        sys.exit("the totals differ from their source")


def snapshot(bench):
    """A second snapshot that lacks 5% of the rows and leaves the others unchanged."""
    bench.start(adso("SALES", snapshot=True))
    bench.random.seed(1)
    bench.call("load", "SALES", bench.sales("sales.csv", scattered(bench.rows, bench.rows)), "--activate")
    kept = bench.rows - bench.rows // 20
    bench.random.seed(1)
    bench.step("load and activate", "load", "SALES", bench.sales("sales.csv", scattered(kept, bench.rows)), "--activate")
    bench.expect("SALES", kept)


def wide(bench):
    """120 keys among 300 fields, with as many cells as the other workloads."""
    keys = [field(f"K{n}", "CHAR", 8) for n in range(120)]
    fields = keys + [field(f"C{n}", "CHAR", 12) for n in range(90)] + [field(f"A{n}", "DEC", 17, 2) for n in range(90)]
    rows, draw = bench.rows * len(SALES) // len(fields), bench.random.randrange
    bench.start(adso("WIDE", fields, [key["name"] for key in keys]))
    starts = [",".join(f"G{draw(3)}" for _ in range(119)) for _ in range(101)]
    for label, count in ((f"{rows:,} rows", rows), ("10% changed", rows // 10)):
        rests = [",".join([f"T{draw(9999)}" for _ in range(90)] + [f"{draw(10**6) / 100:.2f}" for _ in range(90)])
                 for _ in range(1009)]
        file = bench.write("wide.csv", fields, (f"{starts[n % 101]},{n},{rests[n % 1009]}\n" for n in scattered(count, rows)))
        bench.step(f"load and activate, {label}", "load", "WIDE", file, "--activate")
    bench.expect("WIDE", rows)


def history(bench):
    """A small delta after few and after many requests."""
    bench.start(adso("SALES"))
    bench.call("load", "SALES", bench.sales("sales.csv", range(10000)), "--activate")
    files = [bench.sales(f"small{n}.csv", scattered(10, 10000)) for n in range(2)]
    bench.step("10 rows after 2 requests", "load", "SALES", files[0], "--activate")
    for number in range(1, 1000):
        bench.call("load", "SALES", files[number % 2], "--activate")
    bench.step("10 rows after 2,002 requests", "load", "SALES", files[0], "--activate")
    bench.expect("SALES", 10000)


def reading(bench):
    """Reading, deleting and remodelling, with an index and ten partitions."""
    bounds = [str(9000000000 + bench.rows // 50 * n) for n in range(1, 10)]
    options = {"indexes": [["BUYER"]], "partitions": {"field": "INVOICE", "bounds": bounds}}
    bench.start(adso("SALES", **options))
    bench.step("load and activate", "load", "SALES", bench.sales("sales.csv", scattered(bench.rows, bench.rows)), "--activate")
    buyer = bench.call("sql", "SELECT BUYER FROM SALES LIMIT 1").split()[1]
    bench.step("show all rows", "show", "SALES")
    bench.step("show one partition", "show", "SALES", "--where", f"INVOICE>={bounds[-1]}")
    bench.step("show one buyer, by the index", "show", "SALES", "--where", f"BUYER={buyer}")
    bench.step("SQL sum over all rows", "sql", "SELECT sum(NET) FROM SALES")
    bench.step("add a field", "apply", bench.model(adso("SALES", SALES + [field("NOTE", "CHAR", 20)], **options)))
    bench.step("change the key's order", "apply", bench.model(adso("SALES", keys=("LINE", "INVOICE"), **options)))
    bench.step("drop one partition", "drop-partition", "SALES", 1)
    bench.expect("SALES", bench.rows - bench.rows // 50 * 5)
    bench.step("clean the log", "clean-log", "SALES", 0)
    bench.step("compact", "compact")


def main():
    workloads = {run.__name__: run for run in (steps, flows, snapshot, wide, history, reading)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workloads", nargs="*", help=", ".join(workloads) + "; all by default")
    parser.add_argument("--tributary", default="build/release/tributary")
    parser.add_argument("--rows", type=int, default=2_000_000)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for name in arguments.workloads or workloads:
            print(f"{name}: {workloads[name].__doc__}", flush=True)
            workloads[name](Bench(arguments.tributary, Path(folder), arguments.rows))


if __name__ == "__main__":
    main()
