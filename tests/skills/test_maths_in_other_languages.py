from unittest.mock import Mock

import pytest

import voiced_maths
from voiced import VoicedError
from voiced.language import load, speaking

SUMS = {
    "de": {
        "zwölf mal sieben": "84", "2,5 mal 4": "10", "1.000 durch 8": "125", "48 : 4": "12", "12x12": "144",
        "dreimal vier": "12", "2.5 * 3": "7,5", "die Wurzel aus 144": "12", "minus 4 hoch 2": "16",
        "1-4^2": "-15", "15 % von 80": "12", "6 durch 20 Prozent": "30", "80 plus 10 Prozent": "88",
        "200 plus 10 % durch 4": "55", "80 plus 10 % von 50": "85", "100 Euro zzgl. 19 % MwSt.": "119",
        "119 ohne 19 Prozent Mehrwertsteuer": "100", "20 % Rabatt auf 45 Euro": "36", "drei Viertel von 80": "60",
        "3/4 von 80": "60", "6 durch ein Drittel von 9": "2", "zweieinhalb mal zwei": "5", "3 Euro 50 mal 4": "14",
        "eine halbe Million durch 4": "125.000", "1,2 Millionen durch 12": "100.000", "zieh 7 von 3 ab": "-4",
        "der Durchschnitt von 3, 4 und 8": "5", "2 plus 3 und das mal 4": "20", "84 teil das durch 4": "21",
        "80 10 % davon": "8", "8 km durch 4": "2 Kilometer", "wie viel Prozent sind 20 von 80": "25 Prozent",
        "zieh 3 plus 4 von 10 ab": "3", "zieh 10 % von 80 ab": "72", "84 zieh 10 % von 80 ab": None,
        "119 minus 19 % MwSt durch 2": "50", "3 von 4": None,
        "14:30": None, "5 Euro plus 3 Dollar": None, "3 Kilo mal 2 Euro": None, "2 3 mal 4": None,
        "84 rechne 12 mal 7": None, "119 inklusive 19 % MwSt": None,
    },
    "fr": {
        "15 % de 80": "12", "quatre-vingt-dix-sept moins sept": "90", "1 000 divisé par 8": "125", "2,5 fois 4": "10",
        "la racine carree de 144": "12", "2 puissance 10": "1\u202f024", "les trois quarts de 80": "60",
        "le tiers d'un million fois 3": "1\u202f000\u202f000", "deux et demi fois deux": "5", "3 euros 50 fois 4": "14",
        "100 HT plus 20 % de TVA": "120", "120 TTC en HT à 20 %": "100", "80 avec une remise de 25 pour cent": "60",
        "enlève 7 à 3": "-4", "la moyenne de vingt et un et trente et un": "26", "84 divise ça par 4": "21",
        "84 ajoute 6": "90", "2 plus 3 puis multiplie par 4": "20", "3 km divisé par 2": "1,5 kilomètre",
        "15 sur 20 en pourcentage": "75 pour cent", "3 de 4": None, "5 euros plus 3 dollars": None,
    },
    "es": {
        "raíz cuadrada de 144": "12", "treinta y cinco por dos": "70", "1.000 entre 8": "125", "12 dividido por 4": "3",
        "el 15 por ciento de 80": "12", "cinco por ciento veinte": "600", "5 por cien": "500", "2 a la quinta": "32",
        "la tercera parte de 90": "30", "las tres cuartas partes de 80": "60", "un millón y medio entre 3": "500.000",
        "3 euros con 50 por 4": "14", "100 mas el 21% de IVA": "121", "121 sin el IVA del 21 %": "100",
        "80 con un 25 % de descuento": "60", "a 10 réstale 3": "7", "la media de treinta y cinco y cinco": "20",
        "84 divídelo entre 4": "21", "84 súmale 6": "90", "qué porcentaje es 20 de 80": "25 por ciento",
        "84 divide 10 entre 2": None, "3 de 4": None, "5 pesos más 3 dólares": None,
    },
}  # fmt: skip
ANSWERS = {"de": "Das ergibt {}.", "fr": "Ça fait {}.", "es": "Da {}."}


def reply(code, tool, *arguments):
    with speaking(load(code)):
        try:
            return tool.run(Mock(), *arguments)
        except VoicedError as error:
            return str(error)


@pytest.mark.parametrize("code", SUMS)
def test_a_sum_is_read_whole_or_not_at_all(code):
    refusal = reply(code, voiced_maths.calculate, "")
    expected = {sum_: ANSWERS[code].format(value) if value else refusal for sum_, value in SUMS[code].items()}
    assert {sum_: reply(code, voiced_maths.calculate, sum_) for sum_ in expected} == expected


@pytest.mark.parametrize(
    ("code", "text"), [("de", "Sinus von 30 plus 2"), ("fr", "x plus 3 fois 2"), ("es", "5 más 3 por plátano")]
)
def test_what_cannot_be_read_is_not_left_out_of_a_sum(code, text):
    with speaking(load(code)):
        assert voiced_maths._sum(text) == text
    assert reply(code, voiced_maths.calculate, text) == reply(code, voiced_maths.calculate, "")


@pytest.mark.parametrize(
    ("code", "text", "expected"),
    [
        ("de", "100 Euro zu dritt", "100 geteilt durch 3 macht etwa 33,33 pro Person."),
        ("de", "teile 85,50 € mit 10 % Trinkgeld auf 3 Personen auf", "Mit Trinkgeld sind es 94,05, geteilt durch 3"),
        ("de", "teile 20 % von 100 auf 4 Personen auf", "nicht als Rechnung"),
        ("de", "850 plus Mehrwertsteuer", "Prozentsatz"),
        ("de", "255 in hexadezimal", "FF ist die Hexadezimalzahl für 255."),
        ("fr", "partage 100 euros entre quatre avec 10 euros de pourboire", "27,50 par personne"),
        ("fr", "100 HT en TTC", "Il me faut le taux"),
        ("fr", "1010 binaire en décimal", "Le nombre binaire 1010 vaut 10."),
        ("es", "la cuenta es de 90 euros y somos tres", "90 entre 3 sale a 30 por persona."),
        ("es", "100 más IVA", "Necesito el porcentaje"),
        ("es", "diez en binario", "1010 es el equivalente binario de 10."),
    ],
)
def test_bills_rates_and_bases(code, text, expected):
    assert expected in reply(code, voiced_maths.calculate, text)


@pytest.mark.parametrize(
    ("code", "arguments", "expected"),
    [
        ("de", ("Meilen", "Kilometern", 1), "1 Meile ist etwa 1,609 Kilometer."),
        ("de", ("ein halbes Pfund", "g"), "0,5 Pfund sind 250 Gramm."),
        ("de", ("Pfund", "Unzen"), "1 englisches Pfund ist 16 Unzen."),
        ("de", ("1 Meter 80", "Fuß und Zoll"), "1 Meter 80 Zentimeter sind etwa 5 Fuß 10,9 Zoll."),
        ("de", ("Grad", "Fahrenheit", -40), "-40 Grad Celsius sind -40 Grad Fahrenheit."),
        ("de", ("kW", "PS", 100), "100 Kilowatt sind etwa 136 Pferdestärken."),
        ("de", ("mehl", "Cups", "Gramm", 2), "2 Cups Mehl sind etwa 250 Gramm."),
        ("de", ("mal 3", "Tassen", "ml", 2), "„mal 3“ kann ich nicht als Zutat lesen."),
        ("fr", ("mile", "km"), "1 mile fait environ 1,609 kilomètre."),
        ("fr", ("trois quarts d'heure", "minutes"), "0,75 heure fait 45 minutes."),
        ("fr", ("Go", "Mo", 2), "2 gigaoctets font 2\u202f000 mégaoctets."),
        (
            "fr",
            ("huile d’olive", "cuilleres a soupe", "g", 2),
            "2 cuillères à soupe d'huile d'olive font environ 27 grammes.",
        ),
        ("es", ("hora y media", "minutos"), "1,5 horas equivalen a 90 minutos."),
        ("es", ("taza", "ml"), "1 taza equivale a 250 mililitros."),
        ("es", ("azucar", "media taza", "gramos"), "0,5 tazas de azúcar equivalen a aproximadamente 106 gramos."),
    ],
)
def test_units_agree_in_number(code, arguments, expected):
    has_an_ingredient = sum(isinstance(one, str) for one in arguments) == 3
    tool = voiced_maths.convert_ingredient if has_an_ingredient else voiced_maths.convert_units
    assert reply(code, tool, *arguments) == expected
