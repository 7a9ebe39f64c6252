SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.assignees (
    assignment_id text NOT NULL,
    pupil_id text NOT NULL,
    extra_percent integer NOT NULL
);
CREATE TABLE public.assignments (
    id text NOT NULL,
    class_id text NOT NULL,
    title text NOT NULL,
    game text NOT NULL,
    mode text NOT NULL,
    variant text NOT NULL,
    due bigint,
    goal integer,
    for_everyone integer NOT NULL,
    created_at bigint NOT NULL,
    options text NOT NULL,
    task text NOT NULL
);
CREATE TABLE public.classes (
    id text NOT NULL,
    teacher_id text NOT NULL,
    name text NOT NULL,
    code text NOT NULL,
    leaderboard integer NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE public.invitations (
    token_hash text NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE public.kysely_migration (
    name character varying(255) NOT NULL,
    "timestamp" character varying(255) NOT NULL
);
CREATE TABLE public.kysely_migration_lock (
    id character varying(255) NOT NULL,
    is_locked integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.pupils (
    id text NOT NULL,
    class_id text NOT NULL,
    number integer NOT NULL,
    name text NOT NULL,
    passcode_hash text NOT NULL,
    comforts text NOT NULL
);
CREATE TABLE public.replays (
    pupil_id text NOT NULL,
    run_id text NOT NULL,
    replay text NOT NULL
);
CREATE TABLE public.runs (
    pupil_id text NOT NULL,
    id text NOT NULL,
    assignment_id text,
    played_at bigint NOT NULL,
    origin text NOT NULL,
    game text NOT NULL,
    mode text NOT NULL,
    options text NOT NULL,
    score integer NOT NULL,
    right_answers integer NOT NULL,
    wrong_answers integer NOT NULL,
    duration integer NOT NULL,
    moves integer NOT NULL,
    is_whole integer NOT NULL,
    evidence text NOT NULL
);
CREATE TABLE public.sessions (
    token_hash text NOT NULL,
    teacher_id text,
    pupil_id text,
    expires_at bigint NOT NULL
);
CREATE TABLE public.sign_in_tries (
    account text NOT NULL,
    tries integer NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE public.teachers (
    id text NOT NULL,
    name text NOT NULL,
    name_key text NOT NULL,
    password_hash text NOT NULL
);
INSERT INTO public.assignees VALUES ('15e1187c08db94cb67', 'a297bfb28172fe4f7a', 50);
INSERT INTO public.assignments VALUES ('15e1187c08db94cb67', 'ea797f11b68bab78e2', 'Friday check', 'mathmagician', 'check', '', 1768521600000, 20, 0, 1798224245458, 'mode=check', '{"mode":"check","settings":{"spawnGap":600000,"mostUnsolved":1,"points":1,"levels":[{"topic":"check","count":25,"lanes":[6000]}],"exam":{"pause":3000}},"game":"mathmagician","facts":[]}');
INSERT INTO public.classes VALUES ('ea797f11b68bab78e2', '11f04e52a8231c10ff', 'Owls', 'ND3H7RH', 1, 1798224245352);
INSERT INTO public.kysely_migration VALUES ('001', '2026-12-25T18:44:06.843Z');
INSERT INTO public.kysely_migration_lock VALUES ('migration_lock', 0);
INSERT INTO public.pupils VALUES ('3a7dfc2e86dc07e0c3', 'ea797f11b68bab78e2', 2, 'Sam Sample', 'scrypt$4096$1$9fduEEDu3cvdawjrr--8aqe6A8yoEHHe$QYVF_6HLn5z2jH-H7Zo5ZKOBZc0ZNOCFqGQWe0OAjZ4', '{"colour":"yellow"}');
INSERT INTO public.pupils VALUES ('a297bfb28172fe4f7a', 'ea797f11b68bab78e2', 1, 'Zoë Example', 'scrypt$4096$1$IE0pW2kWEajh3g6EDmjQqF1ra1Z5RhRq$U2la5KvzkG61JDycVu5NfvaaOGOgp60F8m6dg-IjljI', '{"slowed":{"simon":2},"readAloud":true,"colour":"pink"}');
INSERT INTO public.replays VALUES ('3a7dfc2e86dc07e0c3', 'simon-3', '{"format":"nibble-replay","version":1,"id":"simon-3","startedAt":"2026-01-13T10:00:00.000Z","game":"simon","rules":1,"mode":"1978","seed":3,"settings":{"goal":8,"strict":false,"breath":800,"tone":420,"gap":50,"errorNotice":2000,"celebration":4000,"faster":[{"after":5,"tone":320},{"after":13,"tone":220}],"lives":1,"patience":3000},"moves":[[1960,{"kind":"press","pad":"green"}],[3746,{"kind":"press","pad":"green"}],[4401,{"kind":"press","pad":"green"}],[7034,{"kind":"press","pad":"green"}],[7576,{"kind":"press","pad":"green"}],[8086,{"kind":"press","pad":"yellow"}],[11062,{"kind":"press","pad":"green"}],[11180,{"kind":"press","pad":"green"}],[11633,{"kind":"press","pad":"yellow"}],[12203,{"kind":"press","pad":"blue"}],[15366,{"kind":"press","pad":"green"}],[15862,{"kind":"press","pad":"green"}],[16126,{"kind":"press","pad":"yellow"}],[16345,{"kind":"press","pad":"blue"}],[17092,{"kind":"press","pad":"yellow"}],[20141,{"kind":"press","pad":"green"}],[20923,{"kind":"press","pad":"green"}],[21123,{"kind":"press","pad":"yellow"}],[21814,{"kind":"press","pad":"blue"}],[22181,{"kind":"press","pad":"yellow"}],[22933,{"kind":"press","pad":"yellow"}],[26512,{"kind":"press","pad":"green"}],[26842,{"kind":"press","pad":"green"}],[27494,{"kind":"press","pad":"yellow"}],[27696,{"kind":"press","pad":"blue"}],[28087,{"kind":"press","pad":"yellow"}],[28150,{"kind":"press","pad":"yellow"}],[28801,{"kind":"press","pad":"green"}],[32529,{"kind":"press","pad":"green"}],[33074,{"kind":"press","pad":"green"}],[33225,{"kind":"press","pad":"yellow"}],[33305,{"kind":"press","pad":"blue"}],[33671,{"kind":"press","pad":"yellow"}],[34248,{"kind":"press","pad":"yellow"}],[34595,{"kind":"press","pad":"green"}],[34966,{"kind":"press","pad":"yellow"}]],"duration":36966,"result":{"score":7,"right":35,"wrong":1,"finished":true}}');
INSERT INTO public.replays VALUES ('a297bfb28172fe4f7a', 'mathmagician-3', '{"format":"nibble-replay","version":1,"id":"mathmagician-3","startedAt":"2026-01-12T10:00:00.000Z","game":"mathmagician","rules":1,"mode":"check","seed":3,"settings":{"spawnGap":600000,"mostUnsolved":1,"points":1,"levels":[{"topic":"check","count":25,"lanes":[6000]}],"exam":{"pause":3000},"slowed":1.5},"moves":[[177,{"kind":"type","text":"4"}],[935,{"kind":"type","text":"40"}],[2373,{"kind":"submit"}],[6021,{"kind":"type","text":"1"}],[6430,{"kind":"type","text":"12"}],[7257,{"kind":"submit"}],[12219,{"kind":"type","text":" "}],[14087,{"kind":"submit"}],[14480,{"kind":"type","text":"8"}],[14869,{"kind":"type","text":"81"}],[15499,{"kind":"submit"}],[18674,{"kind":"type","text":"4"}],[19536,{"kind":"type","text":"48"}],[20758,{"kind":"submit"}],[23967,{"kind":"type","text":"9"}],[24282,{"kind":"type","text":"90"}],[24899,{"kind":"submit"}],[27933,{"kind":"type","text":"8"}],[29628,{"kind":"type","text":"84"}],[29995,{"kind":"submit"}],[33802,{"kind":"type","text":"9"}],[34948,{"kind":"type","text":"99"}],[35318,{"kind":"submit"}],[39223,{"kind":"type","text":"6"}],[41428,{"kind":"type","text":"66"}],[42664,{"kind":"submit"}],[46264,{"kind":"type","text":"1"}],[47391,{"kind":"type","text":"11"}],[48328,{"kind":"type","text":"110"}],[49261,{"kind":"submit"}],[52479,{"kind":"type","text":"2"}],[53066,{"kind":"type","text":"27"}],[54344,{"kind":"submit"}],[57897,{"kind":"type","text":"1"}],[58611,{"kind":"type","text":"16"}],[59273,{"kind":"submit"}],[62309,{"kind":"type","text":"3"}],[62798,{"kind":"type","text":"30"}],[63966,{"kind":"type","text":" "}],[64285,{"kind":"submit"}],[65697,{"kind":"type","text":"3"}],[66405,{"kind":"type","text":"30"}],[66430,{"kind":"submit"}],[70985,{"kind":"type","text":"4"}],[71028,{"kind":"type","text":"45"}],[71563,{"kind":"submit"}],[75441,{"kind":"type","text":"1"}],[76096,{"kind":"type","text":"16"}],[76441,{"kind":"submit"}],[80549,{"kind":"type","text":"4"}],[82222,{"kind":"type","text":"42"}],[82820,{"kind":"submit"}],[85919,{"kind":"type","text":"2"}],[86663,{"kind":"type","text":"21"}],[87636,{"kind":"submit"}],[90679,{"kind":"type","text":"7"}],[91077,{"kind":"type","text":"72"}],[91741,{"kind":"submit"}],[95563,{"kind":"type","text":"1"}],[96944,{"kind":"type","text":"14"}],[97617,{"kind":"submit"}],[101631,{"kind":"type","text":"7"}],[103337,{"kind":"type","text":"77"}],[103503,{"kind":"submit"}],[106516,{"kind":"type","text":"1"}],[107103,{"kind":"type","text":"12"}],[107558,{"kind":"type","text":"121"}],[108249,{"kind":"submit"}],[111464,{"kind":"type","text":"6"}],[111906,{"kind":"type","text":"63"}],[112504,{"kind":"submit"}],[117039,{"kind":"type","text":"1"}],[117688,{"kind":"type","text":"12"}],[118052,{"kind":"type","text":"120"}],[121160,{"kind":"submit"}],[124577,{"kind":"type","text":"1"}],[125096,{"kind":"type","text":"18"}],[126031,{"kind":"submit"}],[129354,{"kind":"type","text":"3"}],[129654,{"kind":"type","text":"35"}],[131145,{"kind":"submit"}],[136376,{"kind":"type","text":"9"}],[136539,{"kind":"type","text":"96"}],[137094,{"kind":"submit"}]],"duration":137694,"result":{"score":25,"right":25,"wrong":0,"finished":true}}');
INSERT INTO public.runs VALUES ('3a7dfc2e86dc07e0c3', 'simon-3', NULL, 1768298400000, 'simon 3 2026-01-13T10:00:00.000Z', 'simon', '1978', '', 7, 35, 1, 36966, 36, 1, '[7,[],null]');
INSERT INTO public.runs VALUES ('a297bfb28172fe4f7a', 'mathmagician-3', '15e1187c08db94cb67', 1768212000000, 'mathmagician 3 2026-01-12T10:00:00.000Z', 'mathmagician', 'check', 'slow=1.5', 25, 25, 0, 137694, 84, 1, '[null,[["8 × 5",1,0,177],["6 × 2",1,0,648],["9 × 9",1,0,1962],["6 × 8",1,0,175],["9 × 10",1,0,209],["12 × 7",1,0,34],["11 × 9",1,0,807],["6 × 11",1,0,905],["10 × 11",1,0,600],["3 × 9",1,0,218],["4 × 4",1,0,553],["5 × 6",1,0,36],["5 × 9",1,0,1555],["2 × 8",1,0,878],["7 × 6",1,0,1108],["3 × 7",1,0,99],["8 × 9",1,0,43],["7 × 2",1,0,822],["7 × 11",1,0,1014],["11 × 11",1,0,13],["9 × 7",1,0,215],["12 × 10",1,0,1535],["3 × 6",1,0,417],["5 × 7",1,0,323],["8 × 12",1,0,2231]],null]');
INSERT INTO public.teachers VALUES ('11f04e52a8231c10ff', 'Teacher', 'teacher', 'scrypt$32768$3$p4u7fRLSp-FEZDjtW6muxBvNzlUDwVid$e0NuROFfwiYLsOfESEvhoGRFBhGrXX4yRJoS14Xpx20');
ALTER TABLE ONLY public.assignees
    ADD CONSTRAINT assignees_key PRIMARY KEY (assignment_id, pupil_id);
ALTER TABLE ONLY public.assignments
    ADD CONSTRAINT assignments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.classes
    ADD CONSTRAINT classes_code_key UNIQUE (code);
ALTER TABLE ONLY public.classes
    ADD CONSTRAINT classes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.kysely_migration_lock
    ADD CONSTRAINT kysely_migration_lock_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.kysely_migration
    ADD CONSTRAINT kysely_migration_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.pupils
    ADD CONSTRAINT pupils_by_class UNIQUE (class_id, number);
ALTER TABLE ONLY public.pupils
    ADD CONSTRAINT pupils_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.replays
    ADD CONSTRAINT replays_key PRIMARY KEY (pupil_id, run_id);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_key PRIMARY KEY (pupil_id, id);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.sign_in_tries
    ADD CONSTRAINT sign_in_tries_pkey PRIMARY KEY (account);
ALTER TABLE ONLY public.teachers
    ADD CONSTRAINT teachers_name_key_key UNIQUE (name_key);
ALTER TABLE ONLY public.teachers
    ADD CONSTRAINT teachers_pkey PRIMARY KEY (id);
CREATE INDEX assignees_by_pupil ON public.assignees USING btree (pupil_id);
CREATE INDEX assignments_by_class ON public.assignments USING btree (class_id, created_at);
CREATE INDEX classes_by_teacher ON public.classes USING btree (teacher_id);
CREATE INDEX runs_by_assignment ON public.runs USING btree (assignment_id, pupil_id);
CREATE INDEX runs_by_time ON public.runs USING btree (pupil_id, played_at);
CREATE INDEX sessions_by_expiry ON public.sessions USING btree (expires_at);
CREATE INDEX sessions_by_pupil ON public.sessions USING btree (pupil_id);
ALTER TABLE ONLY public.assignees
    ADD CONSTRAINT assignees_assignment_id_fkey FOREIGN KEY (assignment_id) REFERENCES public.assignments(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.assignees
    ADD CONSTRAINT assignees_pupil_id_fkey FOREIGN KEY (pupil_id) REFERENCES public.pupils(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.assignments
    ADD CONSTRAINT assignments_class_id_fkey FOREIGN KEY (class_id) REFERENCES public.classes(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.classes
    ADD CONSTRAINT classes_teacher_id_fkey FOREIGN KEY (teacher_id) REFERENCES public.teachers(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.pupils
    ADD CONSTRAINT pupils_class_id_fkey FOREIGN KEY (class_id) REFERENCES public.classes(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.replays
    ADD CONSTRAINT replays_run FOREIGN KEY (pupil_id, run_id) REFERENCES public.runs(pupil_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_assignment_id_fkey FOREIGN KEY (assignment_id) REFERENCES public.assignments(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_pupil_id_fkey FOREIGN KEY (pupil_id) REFERENCES public.pupils(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pupil_id_fkey FOREIGN KEY (pupil_id) REFERENCES public.pupils(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_teacher_id_fkey FOREIGN KEY (teacher_id) REFERENCES public.teachers(id) ON DELETE CASCADE;
