interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Nine
      hugely popular films have had Dario in the main part, and his lines are known
      to millions. No viewer has seen what he looks like, although he uses neither
      masks nor make-up. How come?\nChoices: 0 = He always acts behind a rubber monster''s
      head.; 1 = He records the voices of characters in cartoons.; 2 = His films were
      never released.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 3\n\nExplanation: The question states that Dario''s lines are known
        to millions, which implies that his films have been released. However, the
        fact that no viewer has seen what he looks like suggests that he is not visible
        in the films. The options provided do not explain this contradiction. The
        first option suggests he is behind a rubber monster''s head, but this would
        make him visible. The second option suggests he records voices for cartoons,
        but this does not explain why his films have been released. The third option
        states that none of the above options are correct, which is the most plausible
        answer given the information provided."}}],"created":1798215458,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":129,"prompt_tokens":884,"total_tokens":1013,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-WPpRGLSuvfw1tLFohPdyxb1z1H84EB4f","timings":{"cache_n":788,"prompt_n":96,"prompt_ms":5963.079,"prompt_per_token_ms":62.11540625,"prompt_per_second":16.09906560017065,"predicted_n":129,"predicted_ms":23798.966,"predicted_per_token_ms":185.929421875,"predicted_per_second":5.378384926471175}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: eb53e4cf4124d8c0cf191a2d08646548b26a9d92d0b9aab010bc7492771f493f
  repeat: 0
version: 1
