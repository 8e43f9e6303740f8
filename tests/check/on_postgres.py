"""A PostgreSQL for a class of tests, and a database for each."""

import test_postgres
from harness import Case


class OnPostgres(Case):
    @classmethod
    def setUpClass(cls):
        cls.postgres = test_postgres.Postgres()
        cls.addClassCleanup(cls.postgres.stop)

    def setUp(self):
        self.database = self._testMethodName[:50]
        self.postgres.sql("postgres", f"CREATE DATABASE {self.database}")
        self.url = self.postgres.url(self.database)

    def sql(self, statement):
        return self.postgres.sql(self.database, statement)
