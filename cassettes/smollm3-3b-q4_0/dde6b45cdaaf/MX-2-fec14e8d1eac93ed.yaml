interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You help to write prompts for a model that answers multiple-choice questions.
      Reply with the text that is asked for, and nothing else."}, {"role": "user",
      "content": "{{preamble}}Question: A nurse starts her shift at midnight and ends
      it at six that morning, in the same ward, both by the correct local time. She
      has really worked for seven hours. How?\n0 = The clocks went forward that night.\n1
      = The clocks went back that night.\n2 = She stayed on until seven to finish
      her notes.\n3 = None of above.\nThe right answer is choice 1.\n\nChoice 0 misled
      a solver, so be exact about its fault.\nComplete these lines, each with one
      short reason from the question:\nChoice 0 fails, because ...\nChoice 1 fits,
      because ...\nChoice 2 fails, because ...\nChoice 3 fails, because ...\nThe answer
      is 1\n\nAttempt 2 was rejected: it does not end with \"The answer is 1\"."}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the clocks went forward that night, making the nurse work
        longer than seven hours.\nChoice 1 fits, because the clocks went back that
        night, making the nurse work exactly seven hours.\nChoice 2 fails, because
        she didn''t stay on until seven to finish her notes; she finished her shift
        at six.\nChoice 3 fails, because none of the above choices are correct, as
        the correct explanation is provided by Choice 1. The answer is 1."}}],"created":1798275839,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":100,"prompt_tokens":240,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":212}},"id":"chatcmpl-Ube9V8yKnaXvAVl16FX8tQr5R4LfgeAf","timings":{"cache_n":212,"prompt_n":28,"prompt_ms":2756.662,"prompt_per_token_ms":98.45221428571428,"prompt_per_second":10.157211874361094,"predicted_n":100,"predicted_ms":27650.934,"predicted_per_token_ms":279.3023636363636,"predicted_per_second":3.5803492207532663}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: fec14e8d1eac93ed140faf2f7bc38532140b42219c2481528111aef06c3796fd
  repeat: 2
version: 1
