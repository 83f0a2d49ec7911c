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
      is 1"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the clocks went forward that night, which would make the
        nurse work longer than seven hours.\nChoice 1 fits, because the clocks went
        back that night, which would make the nurse work exactly seven hours.\nChoice
        2 fails, because she didn''t stay on until seven to finish her notes; she
        finished her shift at six.\nChoice 3 fails, because none of the above choices
        are correct, as the correct explanation is provided by choice 1."}}],"created":1798275752,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":98,"prompt_tokens":221,"total_tokens":319,"prompt_tokens_details":{"cached_tokens":40}},"id":"chatcmpl-nZ4AkBsyNUG4tJxUXcu1409GmL15aabi","timings":{"cache_n":40,"prompt_n":181,"prompt_ms":21703.704,"prompt_per_token_ms":119.90996685082874,"prompt_per_second":8.339590329834943,"predicted_n":98,"predicted_ms":26015.877,"predicted_per_token_ms":268.2049175257732,"predicted_per_second":3.7284924125371592}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 58e6c16f79f5a3c0104024b9be3fac4736e329b8b31cc9ab8454c9d82408b7da
  repeat: 0
version: 1
