#!/usr/bin/env python3
"""Times queries as whole processes, beside the sqlite3 shell and DuckDB on the same rows, and compares the results.

The sqlite3 shell groups the project's own active table. DuckDB has the rows in its own format. Each time is the best
of several runs; a first query starts without cached aggregates.
"""
import argparse
import subprocess
import sys
import tempfile
import time
from decimal import Decimal
from pathlib import Path

from lifecycle import SALES, Bench, adso, scattered

FIELDS = [{**field, "unitField": "CURRENCY"} if field["type"] == "CURR" else field for field in SALES]
# The name, the characteristics, and a filter for Tributary and in SQL.
QUERIES = [
    ("STORES", ["STORE", "CHANNEL", "CURRENCY"], [], "true"),
    ("FILTERED", ["STORE", "CHANNEL", "CURRENCY"],
     [{"field": "BILLED", "comparison": "between", "value": "20260101", "to": "20260331"}],
     "BILLED BETWEEN '20260101' AND '20260331'"),
    ("ARTICLES", ["ARTICLE", "CURRENCY"], [], "true"),
]


def timed(words, runs, prepare=lambda: None):
    best = None
    for _ in range(runs):
        prepare()
        start = time.perf_counter()
        output = subprocess.run([str(word) for word in words], check=True, capture_output=True).stdout
        seconds = time.perf_counter() - start
        best = min(best or seconds, seconds)
    return best, output.decode().splitlines()


def figures(lines, scales=(1, 1)):
    rows = [line.split(",") for line in lines]
    return sorted((*row[:-2], *(Decimal(cell) / scale for cell, scale in zip(row[-2:], scales))) for row in rows)


class Comparison:
    def __init__(self, bench, duckdb):
        self.bench, self.duckdb = bench, duckdb
        self.duck_file = bench.folder / "bench.duckdb"
        self.queries = [{"type": "query", "name": name, "provider": "SALES", "filter": conditions,
                         "rows": [{"field": field} for field in fields],
                         "keyFigures": [{"name": "NET", "keyFigure": "NET"}, {"name": "UNITS", "keyFigure": "UNITS"}]}
                        for name, fields, conditions, _ in QUERIES]
        bench.start(adso("SALES", FIELDS), *self.queries)
        file = bench.sales("sales.csv", scattered(bench.rows, bench.rows))
        bench.call("load", "SALES", file, "--activate")
        columns = ", ".join(f"f{slot} AS {field['name']}" for slot, field in enumerate(FIELDS))
        table = f'"trib$active{self.sqlite("SELECT active_table FROM trib$stores", 1)[1][0]}"'
        self.table = f"(SELECT {columns} FROM {table})"
        if duckdb:
            types = ", ".join(f"'{field['name']}': '" + (f"DECIMAL(17,{field['decimals']})'" if "decimals" in field
                                                         else "VARCHAR'") for field in FIELDS)
            timed([duckdb, self.duck_file,
                   f"CREATE TABLE SALES AS FROM read_csv('{file}', header = true, columns = {{{types}}})"], 1)

    def sqlite(self, sql, runs):
        return timed(["sqlite3", "-csv", self.bench.project, sql], runs)

    def forget(self):
        self.sqlite("DELETE FROM trib$aggregates", 1)

    def compare(self, label, words, fields, condition, is_first):
        ours, lines = timed([self.bench.program, "query", self.bench.project, *words], 3 if is_first else 7,
                            self.forget if is_first else lambda: None)
        columns = ", ".join(fields)
        sql = f"SELECT {columns}, sum(NET), sum(UNITS) FROM {{}} WHERE {condition} GROUP BY {columns} ORDER BY {columns}"
        others = {}
        if is_first:
            others["SQLite"] = (*self.sqlite(sql.format(self.table), 2), (100, 1000))
        if self.duckdb:
            duck = [self.duckdb, "-readonly", "-csv", "-noheader", self.duck_file, sql.format("SALES")]
            others["DuckDB"] = (*timed(duck, 5), (1, 1))
        report = f"{label:22} {len(lines) - 1:7} rows {ours:7.3f} s"
        for name, (seconds, theirs, scales) in others.items():
            if figures(theirs, scales) != figures(lines[1:]):
                sys.exit(f"{label}: {name} has another result")
            report += f"   {name} {seconds:6.3f} s ({seconds / ours:5.2f}x)"
        print(report, flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tributary", default="build/release/tributary")
    parser.add_argument("--duckdb", help="DuckDB's command-line program")
    parser.add_argument("--rows", type=int, default=2_000_000)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        comparison = Comparison(Bench(arguments.tributary, Path(folder), arguments.rows), arguments.duckdb)
        for name, fields, _, condition in QUERIES:
            comparison.compare(f"{name}, first", [name], fields, condition, True)
            comparison.compare(f"{name}, repeated", [name], fields, condition, False)
            comparison.compare(f"{name}, pivoted", [name, "--drill", fields[0]], fields[1:] + fields[:1], condition, False)
            comparison.compare(f"{name}, drilled up", [name, "--drill-up", fields[0]], fields[1:], condition, False)


if __name__ == "__main__":
    main()
