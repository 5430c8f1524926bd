import { startPostgres } from "./daemons.ts";

/** Has a project's tests run on PostgreSQL. */
export default async function setUp(project) {
  const postgres = await startPostgres();
  project.config.env = { ...project.config.env, TEST_POSTGRES_URL: postgres.url };
  return () => postgres.close();
}
