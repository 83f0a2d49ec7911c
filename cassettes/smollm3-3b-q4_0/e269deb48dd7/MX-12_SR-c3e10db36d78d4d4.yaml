interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Teo
      is crossing the countryside far above the ground at thirty kilometres an hour,
      with no cabin around him. He dangles a ribbon, and it does not even flutter.
      How come?\nChoices: 0 = The windows of his aeroplane are shut.; 1 = His balloon
      moves along with the wind.; 2 = He is flying a hang glider straight into the
      wind.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        question describes Teo crossing the countryside far above the ground at thirty
        kilometres an hour, with no cabin around him, dangling a ribbon that does
        not even flutter. This description aligns with a hang glider, which is a type
        of unpowered aircraft that is launched by a person and glides on air currents.
        Hang gliders do not have cabins, and they can move along with the wind, which
        would explain why the ribbon does not flutter. Therefore, the correct answer
        is:\n\n2 = He is flying a hang glider straight into the wind."}}],"created":1798276531,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":113,"prompt_tokens":217,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":120}},"id":"chatcmpl-LrB2dmDHIINe8D0cH9Z3TMWRnY89gWI4","timings":{"cache_n":120,"prompt_n":97,"prompt_ms":2596.53,"prompt_per_token_ms":26.76835051546392,"prompt_per_second":37.357550269012876,"predicted_n":113,"predicted_ms":31494.362,"predicted_per_token_ms":281.1996607142857,"predicted_per_second":3.5561920574863524}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: c3e10db36d78d4d49ae7e4cab2359057d78fa2fe317711c60c8f84a308dfda0c
  repeat: 0
version: 1
