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
CREATE FUNCTION public.noguess_take_pin() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        DECLARE pinned TEXT;
        BEGIN
          PERFORM pg_advisory_xact_lock(x'6e6f6775657373'::bigint);
          IF to_regclass('noguess_pins') IS NULL THEN RETURN NEW; END IF;
          SELECT code INTO pinned FROM noguess_pins WHERE date = NEW.date AND density = NEW.density;
          IF FOUND THEN NEW.code := pinned; NEW.method := 'auto'; END IF;
          RETURN NEW;
        END $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.noguess_dailies (
    date text NOT NULL,
    density text NOT NULL,
    code text NOT NULL,
    method text NOT NULL,
    generator_version integer NOT NULL,
    classic_seed text NOT NULL
);
CREATE TABLE public.noguess_game (
    name text NOT NULL
);
CREATE TABLE public.noguess_pins (
    date text NOT NULL,
    density text NOT NULL,
    code text NOT NULL,
    pinned_by text NOT NULL,
    pin_time text NOT NULL
);
CREATE TABLE public.noguess_publisher (
    secret text NOT NULL,
    schedule text NOT NULL
);
CREATE TABLE public.noguess_schema (
    version integer NOT NULL
);
CREATE TABLE public.noguess_titles (
    date text NOT NULL,
    density text NOT NULL,
    code text NOT NULL,
    title text NOT NULL
);
INSERT INTO public.noguess_dailies VALUES ('2024-02-27', 'plain', 'ng1CQkABUhCAgAIAAAoAiAAE6IPjw', 'reject', 1, 'd94ce951fc16d106a4631f806c52a7e917b849a2edf7e4eedd849d8a4e1b4512');
INSERT INTO public.noguess_dailies VALUES ('2024-02-28', 'hex', 'ng2CAYEAwEAkEEAQIFOmSYx', 'auto', 3, 'fdfb94960bda6970708908197e86f582bcf2235841cac265b5947a0c585ee35f');
INSERT INTO public.noguess_dailies VALUES ('2024-02-29', 'hard', 'ng1CgoJARAQIwQAIEIMEAPGjAD_o-Zn', 'reject', 2, '645f0a1c6bed01cd157535c5f622e0fde7da826dddcc479edbc97ea007f8cd2d');
INSERT INTO public.noguess_dailies VALUES ('2024-03-01', 'shape', 'ng2BwUDAoAgIQDAAEEAABAEVAiX0A', 'reject', 3, 'aed5628e43eb72d271acfd15557ad61244fcdd6c113edf9457a9d6c484e43ff4');
INSERT INTO public.noguess_dailies VALUES ('2024-03-01', 'special', 'ng1EBAKBAAABAADCwKAIoDBAAAQQAggECAUBAAE0AAQARAQAbHS8rFxng', 'reject', 3, '8cf9b9a83d31e63e70e1a80b69c9912985ace2950e7b1c9a921e04acb50e12e5');
INSERT INTO public.noguess_game VALUES ('compat');
INSERT INTO public.noguess_pins VALUES ('2024-02-28', 'hex', 'ng2CAYEAwEAkEEAQIFOmSYx', 'command-line', '2024-02-27T00:00:00Z');
INSERT INTO public.noguess_pins VALUES ('2999-01-01', 'torus', 'ng2BwcDA0AAIEAIEIgBfYvB3w', 'command-line', '2024-02-27T00:00:00Z');
INSERT INTO public.noguess_pins VALUES ('2999-01-02', 'easy', 'ng1CQkEBAAAAABAAADgmCIBnhGJfQ', 'command-line', '2024-02-27T00:00:00Z');
INSERT INTO public.noguess_publisher VALUES ('94c51060fa72', '04dd6895692d8297f803510afc2ffd545a316db4b149c42b7612e676e5067e3a');
INSERT INTO public.noguess_schema VALUES (1);
INSERT INTO public.noguess_titles VALUES ('2024-02-28', 'hex', 'ng2CAYEAwEAkEEAQIFOmSYx', 'Größe "1"');
INSERT INTO public.noguess_titles VALUES ('2999-01-01', 'torus', 'ng2BwcDA0AAIEAIEIgBfYvB3w', '新年');
ALTER TABLE ONLY public.noguess_dailies
    ADD CONSTRAINT noguess_dailies_pkey PRIMARY KEY (date, density);
ALTER TABLE ONLY public.noguess_pins
    ADD CONSTRAINT noguess_pins_pkey PRIMARY KEY (date, density);
ALTER TABLE ONLY public.noguess_titles
    ADD CONSTRAINT noguess_titles_pkey PRIMARY KEY (date, density);
CREATE TRIGGER noguess_take_pin BEFORE INSERT ON public.noguess_dailies FOR EACH ROW EXECUTE FUNCTION public.noguess_take_pin();
